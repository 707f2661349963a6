"""The rules of Towers in words, each with its mark."""

from torreon.engine.rulebook import Rulebook, Wording
from torreon.games.towers.rules.game import Towers
from torreon.games.towers.teaching.examples import Examples, authors_example
from torreon.language import Message

_AUTHORS_DICE = 3
_AUTHORS_DEFENCE = 2


def write(game: Towers) -> Rulebook:
    words, show = wording(game), Examples(game)
    spare = game.markers > game.towers
    if game.supply is None:
        limit = words.rule("count", show.count(words.say("count.caption")), agree="X")
    else:
        limit = words.rule("supply", show.supply(), most="X")
    return Rulebook.of(
        game,
        words.chapter(
            "start",
            words.rule(
                "setup",
                show.setup(words.say("setup.caption" if spare else "setup.one_each")),
                army="T",
                spread="T" if spare else None,
                open="I" if spare else None,
                first="I",
            ),
        ),
        words.chapter(
            "turn",
            words.rule(
                "split", show.split(), choose="T" if game.dice == _AUTHORS_DICE else "X", first="I"
            ),
            words.rule("reinforce", show.reinforce(), gain="T", standing="T", place="I"),
            words.rule(
                "attack",
                show.attack(),
                aim="I",
                defend="T" if game.defence == _AUTHORS_DEFENCE else "X",
                damage="T",
            ),
            words.rule("hold", show.hold(), tie="I"),
            words.rule("ruin", show.ruin(), for_good="T", lost="I"),
        ),
        words.chapter("ending", words.rule("win", show.win(), last="T"), limit),
        words.chapter("example", words.rule("example", authors_example(), turn="T", eight="I")),
    )


def wording(game: Towers) -> Wording:
    return Wording(
        game,
        towers=Message("towers.rule.towers", count=game.towers),
        markers=Message("towers.rule.markers", count=game.markers),
        supply=Message("towers.rule.markers", count=game.supply or 0),
        dice=Message("towers.dice", count=game.dice),
        defence=Message("towers.dice", count=game.defence),
    )
