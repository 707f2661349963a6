"""The house rules of one game, combined."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from types import MappingProxyType
from typing import Any, TypeVar, cast

from torreon.engine.game import MAX_POSITION_LENGTH, Game, State
from torreon.engine.house import chain, registry, verbs
from torreon.engine.house.deadline import Deadline
from torreon.engine.house.faults import raised
from torreon.engine.house.purity import Purity, with_seeded_random, without_randomness
from torreon.engine.house.registry import KnownRule, RuleClass, in_words
from torreon.engine.house.rule import HouseRule
from torreon.engine.house.state import ASKED, MEMORY_NAME, SEPARATOR, HouseState
from torreon.engine.steps import Move, Place, Step, Verb, read_step
from torreon.errors import HouseRuleError, SettingsError, TorreonError
from torreon.language import Message, quoted

Own = TypeVar("Own", bound=State)

_MEMORY = re.compile(rf"({MEMORY_NAME.pattern}) ?= ?(-?[0-9]{{1,9}})")


@dataclass(frozen=True)
class HouseInterface:
    """The classes and defaults on which one game's house rules are built."""

    rule: RuleClass
    state: type[HouseState]
    # Given the game, returns the plain behaviour of each method that only this game's rules have.
    usual: Callable[[Any], Mapping[str, chain.Method]]
    built_in: Sequence[RuleClass]
    # For each method, the rulebook's sentences that overriding it puts in doubt. A whole rule
    # that is named is left out.
    decides: Mapping[str, Sequence[str]]

    def combine(self, game: Game, references: Sequence[str]) -> House:
        """Finds the rules, and applies them in the order of their names."""
        found = {registry.find(type(game), reference) for reference in references}
        return House(game, self, sorted(found, key=lambda known: known.name))


class House:
    def __init__(self, game: Game, interface: HouseInterface, known: Sequence[KnownRule]) -> None:
        _refuse_clashes(known)
        self.known = tuple(known)
        self.references = ",".join(one.reference for one in known)
        self.decides = interface.decides
        self._game = game
        self._state = interface.state
        self._rules: list[HouseRule[Any]] = []
        self._watches: dict[str, list[chain.Method]] = {}
        for one in known:
            self._add_rule(one)
        self._owners: dict[str, HouseRule[Any]] = {}
        self.verbs: dict[str, Verb] = dict(type(game).verbs)
        for rule in self._rules:
            self._add_verbs(rule)

        # Each is the head of a chain of the rules that override it.
        self.methods: dict[str, chain.Method] = {
            "start": lambda state: state,
            "moves": self._state.usual_moves,
            "after": self._state.usual_after,
            "winner": self._state.usual_winner,
            "wins_with": lambda seat: (),
            **interface.usual(game),
        }
        self._chains = {
            name: chain.in_order(self._rules, interface.rule, name) for name in self.methods
        }
        self._worded = {
            name: chain.overriding(self._rules, interface.rule, name)
            for name in ("narration", "tower_label")
        }
        self._link()
        self.teams = self._find_teams()

    def _find_teams(self) -> tuple[tuple[int, ...], ...]:
        seats = self._game.seats
        mates = {seat: {seat, *self.methods["wins_with"](seat)} for seat in seats}
        teams = sorted({tuple([one for one in seats if one in mates[seat]]) for seat in seats})
        if len(teams) == 1 or sum(map(len, teams)) != len(seats):
            name = self._chains["wins_with"][-1].name
            raise SettingsError(Message("house.error.teams", name=name, players=len(seats)))
        return tuple(teams)

    def _add_rule(self, known: KnownRule) -> None:
        watches = self._watches[known.name] = [] if known.built_in else [Deadline().run]
        make = partial(watches[0], known.rule) if watches else known.rule
        try:
            unwatched = known.built_in or known.by_worded_version
            rule = make(self._game) if unwatched else without_randomness((), make, self._game)
        except Exception as error:
            problem = Message("house.error.init", name=known.name, problem=raised(error))
            raise HouseRuleError(problem) from error
        self._rules.append(rule)

    def _link(self) -> None:
        below = {rule.name: dict(self.methods) for rule in self._rules}
        for rule, known in zip(self._rules, self.known, strict=True):
            rule._usual = MappingProxyType(below[rule.name])
            # An earlier release let a rule draw random numbers, and its games must still open.
            if known.by_worded_version:
                self._watches[rule.name].append(with_seeded_random)
            elif not known.built_in:
                self._watches[rule.name].append(Purity(rule, known.source).run)
        for name, rules in self._chains.items():
            for rule in rules:
                below[rule.name][name] = self.methods[name]
                self.methods[name] = chain.guarded(rule, name, self._watches[rule.name])

    def _add_verbs(self, rule: HouseRule[Any]) -> None:
        for example in rule.verbs:
            move = verbs.read_move(example)
            if move is None:
                problem = Message("house.error.verb", name=rule.name, text=quoted(example))
                raise HouseRuleError(problem)
            if (owner := self._owners.get(move.verb, rule)) is not rule:
                clash = Message("house.clash.verb", one=owner.name, other=rule.name, verb=move.verb)
                raise SettingsError(clash)
            if move.verb in self.verbs or verbs.RESERVED.fullmatch(move.verb):
                problem = Message("house.error.verb_taken", name=rule.name, verb=move.verb)
                raise HouseRuleError(problem)
            self._owners[move.verb] = rule
            self.verbs[move.verb] = verbs.shape_of(move)

    @property
    def names(self) -> str:
        """The rules' names for variant files and links. Only an outdated rule has its version."""
        latest = registry.offered(type(self._game))
        return ",".join(
            one.name if latest[one.name].version == one.version else one.reference
            for one in self.known
        )

    @property
    def titles(self) -> tuple[Message, ...]:
        return tuple(one.title for one in self.known)

    def changes(self, method: str) -> bool:
        """Whether any of the rules overrides a method."""
        return bool(self._chains.get(method))

    def changed_by_designer(self, method: str) -> bool:
        """Whether a rule that is not built in overrides a method."""
        return any(not one.built_in for one in self.overriders(method))

    def has(self, rule: RuleClass) -> bool:
        return any(one.rule is rule for one in self.known)

    @property
    def reaches_any_position(self) -> bool:
        """Whether play may lead to positions that the plain game would call impossible."""
        return any(map(self.changed_by_designer, ("start", "after", "moves", "winner", "dice")))

    def adds(self, move: Move) -> bool:
        return move.verb in self._owners

    def has_picture(self, move: Move) -> bool:
        """Whether the page has a picture for the move, as it has for those of built-in rules."""
        rule = self._owners.get(move.verb)
        return any(one.built_in and one.rule is type(rule) for one in self.known)

    def owner(self, move: Move) -> HouseRule[Any]:
        return self._owners[move.verb]

    def start(self, plain: Own) -> Own:
        start: Own = self.methods["start"](self._state.from_state(plain)).checked()
        return start

    def moves(self, state: HouseState) -> tuple[Move, ...]:
        moves: tuple[Move, ...] = self.methods["moves"](state)
        if moves:
            return state.in_order(moves)
        suspects = ("moves", "winner") if state.usual_moves() else ("winner", "after", "start")
        method = next(filter(self.changes, suspects), None)
        if method is None:
            raise self._game.impossible(str(state), Message("house.fault.no_move"))
        raise chain.fault(self._chains[method][-1], method, state, Message("house.fault.no_move"))

    def label(self, state: HouseState, move: Move) -> Message:
        rule = self.owner(move)
        return in_words(chain.guarded(rule, "label", self._watches[rule.name])(state, move))

    def say(self, method: str, state: HouseState, subject: Step | Place) -> list[Message]:
        """Collects each rule's words from `narration` or `tower_label`. A fault stops no game."""
        said = []
        for rule in self._worded[method]:
            try:
                if words := chain.guarded(rule, method, self._watches[rule.name])(state, subject):
                    said.append(in_words(words))
            except HouseRuleError as error:
                said.append(error.message)
        return said

    @property
    def labels_towers(self) -> bool:
        return bool(self._worded["tower_label"])

    def overriders(self, method: str) -> list[KnownRule]:
        """Lists the rules that override a method."""
        names = {rule.name for rule in self._chains.get(method, ())}
        return [one for one in self.known if one.name in names]

    def refusal(self, move: Move) -> Message:
        rules = [self.owner(move)] if self.adds(move) else self._chains["moves"]
        names = {rule.name for rule in rules}
        suspects = [one for one in self.known if one.name in names]
        # The built-in rules forbid nothing, so a designer's rule is the likelier reason.
        reason = min(suspects, key=lambda one: one.built_in)
        return Message("house.refusal.rule", text=reason.text)

    def unplayed(self, state: HouseState, move: Move) -> HouseRuleError:
        """Makes the error for a move that a rule offers but does not carry out in `after`."""
        rule = self.owner(move)
        method = "after" if rule in self._chains["after"] else "moves"
        return chain.fault(rule, method, state, Message("house.fault.unplayed", move=str(move)))

    def read_step(self, text: object) -> Step:
        verb = text.lower().split(maxsplit=1)[:1] if isinstance(text, str) else []
        if isinstance(text, str) and verb and verb[0] in self._owners:
            return verbs.read_shaped(text, self.verbs[verb[0]])
        return read_step(text, self.verbs)

    def parse(self, text: str, read_plain: Callable[[str], Own]) -> Own:
        """Reads a position with its memories and questions. `read_plain` reads the board."""
        if not isinstance(text, str) or len(text) > MAX_POSITION_LENGTH:
            return read_plain(text)
        board, *extras = text.split(SEPARATOR)
        state = self._state.from_state(read_plain(board))
        asked, answerers = [], {f"{ASKED}{seat}": seat for seat in state.seats}
        answerer = None
        for extra in (" ".join(extra.lower().split()) for extra in extras):
            if memory := _MEMORY.fullmatch(extra):
                state = state.remember(memory[1], int(memory[2]))
            elif extra in answerers and not state.is_out(answerers[extra]):
                answerer = answerers[extra]
            else:
                asked.append(self._offered_move(text, extra))
        if flaw := state.flaw():
            raise self._game.impossible(text, flaw)
        state = state.ask(asked, answerer) if asked else state
        if asked and not self.reaches_any_position and not state.could_ask():
            raise self._game.impossible(text, Message("house.position.not_asked"))
        return cast(Own, state.checked())

    def _offered_move(self, text: str, extra: str) -> Move:
        try:
            move = self.read_step(extra)
        except TorreonError:
            move = None
        if not isinstance(move, Move) or not self.adds(move):
            raise self._game.unreadable(text, Message("house.position.extra", text=quoted(extra)))
        return move


def _refuse_clashes(known: Sequence[KnownRule]) -> None:
    for one, other in permutations(known, 2):
        if one.name == other.name:
            raise SettingsError(Message("house.clash.name", name=one.name))
        if other.name in one.rule.clashes:
            raise SettingsError(Message("house.clash", one=one.name, other=other.name))
