"""The rules of The Three Towers in words, each with its mark."""

from torreon.engine.rulebook import Chapter, Mark, Rule, Rulebook, Wording
from torreon.engine.steps import GREEN, RED, YELLOW
from torreon.games.three_towers.rules.game import ThreeTowers
from torreon.games.three_towers.rules.words import say
from torreon.games.three_towers.teaching.examples import Examples
from torreon.language import Message

_AUTHORS_TOWERS = 3
_AUTHORS_STONE = 17


def write(game: ThreeTowers) -> Rulebook:
    words, show = wording(game), Examples(game)
    return Rulebook.of(
        game, _building(game, words, show), _sixes(game, words, show), _ending(game, words, show)
    )


def wording(game: ThreeTowers) -> Wording:
    return Wording(
        game,
        a_six=Message(f"number.{game.sides}", count=1),
        sixes=Message(f"number.{game.sides}", count=2),
        sides=game.sides,
        below=game.sides - 1,
        height=game.height,
        stone=game.stone,
        towers=say("rule.towers", count=game.towers),
        plots=say("rule.plots", count=game.plots),
        whose=say(f"rule.swap.{game.swap}"),
        cappable=say("rule.cap.any_tower" if game.dead_ends else "rule.cap.finished_tower"),
        first=game.masonry.ceiling(1),
        yellow=game.bag.get(YELLOW, 0),
        green=game.bag[GREEN],
        red=game.bag.get(RED, 0),
    )


def _building(game: ThreeTowers, words: Wording, show: Examples) -> Chapter:
    stone: Mark = "T" if game.stone == _AUTHORS_STONE else "I"
    rules = [
        words.rule(
            "goal",
            show.goal(),
            race="T" if game.towers == _AUTHORS_TOWERS else "X",
            stone=None if game.zombie else stone,
            bag=stone if game.zombie else None,
            plots="I",
        ),
        words.rule("turn", show.turn(), roll="T", back="I", ten="T" if game.sides == 10 else None),
        words.rule("build", show.build(), rise="T", finished="T"),
        _room(game, words, show),
    ]
    if game.zombie:
        rules.append(words.rule("zombie", show.zombie(), draw="T", value="I", bag="I"))
    return words.chapter("building", *rules)


def _room(game: ThreeTowers, words: Wording, show: Examples) -> Rule:
    if game.dead_ends:
        return words.rule("dead_ends", show.dead_end(), allowed="T")
    return words.rule("room", show.room(), leave="X", text="X")


def _sixes(game: ThreeTowers, words: Wording, show: Examples) -> Chapter:
    return words.chapter(
        "sixes",
        words.rule("secure", show.secure(), build="T", last="I"),
        words.rule(
            "cap", show.cap(), replace="T", own="I", finished=None if game.dead_ends else "X"
        ),
        words.rule("swap", show.swap(), exchange="T", whose="I"),
        words.rule("blast", show.blast(), remove="T"),
        words.rule("again", show.again(), reroll="T", run="T"),
        words.rule("raze", show.raze(), third="T", spent="I"),
    )


def _ending(game: ThreeTowers, words: Wording, show: Examples) -> Chapter:
    return words.chapter(
        "ending",
        words.rule("borrow", show.borrow(), lend="I", yellow_only="I" if game.zombie else None),
        words.rule("last_chance", show.last_chance(), one_turn="T", only_six="I"),
        words.rule("win", show.win(), round="I", several="I" if game.players > 2 else None),
    )
