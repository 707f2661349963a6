"""Designers' ideas, and helpers that the tests of house rules share."""

import random
from pathlib import Path

import torreon
from torreon.house import three_towers, towers

EXAMPLES = Path(__file__).parents[2] / "examples" / "house_rules"
DESCENDING, KEEP = EXAMPLES / "descending.py", EXAMPLES / "keep.py"


class Patience(three_towers.Rule):
    name = "patience"
    text = "After two passes in a row, roll two dice and use the lower."

    def dice(self, state):
        return 2 if state.recall(f"passes-{state.seat}") >= 2 else super().dice(state)

    def after(self, state, step):
        after, key = super().after(state, step), f"passes-{state.seat}"
        if isinstance(step, three_towers.Roll):
            return after
        return after.remember(key, state.recall(key) + 1 if step.verb == "pass" else 0)


class FirstToFinish(three_towers.Rule):
    name = "first-to-finish"
    text = "The first finished tower wins."

    def winner(self, state):
        for seat in state.seats:
            if any(state.tower(place).finished for place in state.places(seat)):
                return seat
        return super().winner(state)


class NoPassing(three_towers.Rule):
    name = "no-passing"
    text = "Pass only if you must."

    def moves(self, state):
        moves = super().moves(state)
        return [move for move in moves if move.verb != "pass"] or moves


class Walls(towers.Rule):
    name = "walls"
    text = "A tower of five markers or more defends with one more die."

    def defence(self, state):
        return super().defence(state) + (state.markers(state.target) >= 5)


class Sally(towers.Rule):
    name = "sally"
    text = "Instead of a turn, give up a marker to take two from a rival's tower."
    verbs = ("sally 1a 2b",)

    def moves(self, state):
        moves = super().moves(state)
        if state.phase == "choose":
            own = [place for place in state.places(state.seat) if state.markers(place) > 1]
            places = [place for rival in state.rivals for place in state.places(rival)]
            moves += [self.move("sally", a, b) for a in own for b in places if state.markers(b)]
        return moves

    def after(self, state, step):
        if isinstance(step, towers.Roll) or step.verb != "sally":
            return super().after(state, step)
        own, theirs = step.places
        state = state.with_markers(own, state.markers(own) - 1)
        state = state.with_markers(theirs, max(state.markers(theirs) - 2, 0))
        return state.with_turn(state.seat % self.game.players + 1)


class Parry(towers.Rule):
    name = "parry"
    text = "The defender chooses between one die and three."
    verbs = ("parry 1",)
    counts = (1, 3)

    def defence(self, state):
        return state.recall("parry") or super().defence(state)

    def after(self, state, step):
        if isinstance(step, towers.Roll):
            return super().after(state, step).remember("parry", 0)
        if step.verb == "parry":
            return state.remember("parry", step.number)
        after = super().after(state, step)
        if step.verb != "attack":
            return after
        return after.ask([self.move("parry", count) for count in self.counts], after.target.seat)


class Partners(towers.Rule):
    name = "partners"
    text = "Odd seats play against even seats."

    def wins_with(self, seat):
        return range(2 - seat % 2, 9, 2)


class Bells(three_towers.Rule):
    name = "bells"
    text = {"en": "Any die may ring a bell. Nine win.", "es": "Nueve campanas ganan."}  # noqa: RUF012
    verbs = ("ring",)

    def moves(self, state):
        return [self.move("ring"), *super().moves(state)]

    def after(self, state, step):
        if str(step) != "ring":
            return super().after(state, step)
        name = f"bells-{state.seat}"
        return super().after(state.remember(name, state.recall(name) + 1), self.move("pass"))

    def winner(self, state):
        rung = (seat for seat in state.seats if state.recall(f"bells-{seat}") >= 9)
        return next(rung, None) or super().winner(state)

    def narration(self, state, step):
        return {"en": "Dong!", "es": "¡Tolón!"} if str(step) == "ring" else None

    def tower_label(self, state, place):
        bells = state.recall(f"bells-{place.seat}")
        return f"{bells} rung" if bells and place.column == 0 else None


def at(name, house, position, **settings):
    return torreon.load(name, house=house, **settings).parse(position)


def moves(state):
    return [str(move) for move in state.moves()]


def played(game, level="medium", seed=1, most=3000):
    """Each state of a game between bots, with the step made in it."""
    bot, dice, state = torreon.bot(level, game, seed), random.Random(seed), game.start()
    for _ in range(most):
        if state.winner is not None:
            return
        step = state.roll(dice) if state.rolling else bot.choose(state)
        yield state, step
        state = state.after(step)
