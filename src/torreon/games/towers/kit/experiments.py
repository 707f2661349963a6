"""Two rolls for a class to try: reinforcing and attacking."""

from fractions import Fraction

from torreon.drawing import art
from torreon.drawing.figure import column
from torreon.games.towers.art import blank_dice
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import chance_of_at_least, damage_ways, gain_ways
from torreon.games.towers.teaching.rulebook import wording
from torreon.kit.order import Order
from torreon.kit.parts import Experiment
from torreon.language import Message

_HEAVY_DAMAGE = 4
_ROLLS = 20


def experiments(order: Order, game: Towers) -> list[Experiment]:
    words, say = order.words, wording(game).say
    reinforcing = min(2, game.dice)
    gains = gain_ways(reinforcing)
    throws = sum(gains.values())
    damage = damage_ways(game.dice, game.defence)
    some, heavy = (chance_of_at_least(damage, least) for least in (1, _HEAVY_DAMAGE))
    return [
        Experiment(
            title=words("kit.class.reinforce"),
            method=words(
                "kit.class.reinforce.method", dice=Message("towers.dice", count=reinforcing)
            ),
            figure=column(art.picture("reinforce").sized(12), blank_dice(reinforcing)),
            rolls=_ROLLS,
            chances={
                words("towers.rule.markers", count=gain): Fraction(ways, throws)
                for gain, ways in gains.items()
            },
        ),
        Experiment(
            title=words("kit.class.attack"),
            method=words.say(say("kit.attack")),
            figure=column(art.picture("attack").sized(12), blank_dice(game.dice)),
            rolls=_ROLLS,
            chances={
                words("kit.class.no_damage"): 1 - some,
                words("kit.class.light", most=_HEAVY_DAMAGE - 1): some - heavy,
                words("kit.class.heavy", least=_HEAVY_DAMAGE): heavy,
            },
        ),
    ]
