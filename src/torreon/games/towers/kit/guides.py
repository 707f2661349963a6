"""Two aids to play: the odds of each choice, and how to play with one die and pebbles."""

from functools import partial

from torreon.drawing import art
from torreon.drawing.figure import Figure, caption, row
from torreon.drawing.pdf import PdfPen
from torreon.drawing.pen import Pen
from torreon.games.towers.art import blank_dice
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import chance_of_at_least, damage_ways, gain_ways, mean
from torreon.games.towers.teaching.rulebook import wording
from torreon.kit.layout import WIDTH, Block, headed
from torreon.kit.order import Order

_HEAD = 13
_ROW = 9.5
_DICE_COLUMN = 38
_MEAN_COLUMN = 25
_LOSSES = (1, 2, 3, 5, 8, 10)
_STEP_HEIGHT = 42


def odds_table(order: Order, game: Towers) -> Block:
    words = order.words
    hint = words.say(wording(game).say("kit.odds"))
    height = _HEAD + game.dice * _ROW
    return headed(words("kit.odds"), hint, Block(height + 2, partial(_odds, order, game, height)))


def _odds(order: Order, game: Towers, height: float, pen: PdfPen) -> None:
    words = order.words
    first_loss = _DICE_COLUMN + 2 * _MEAN_COLUMN
    pitch = (WIDTH - first_loss) / len(_LOSSES)
    pen.box(0, 0, WIDTH, _HEAD, fill="parchment", stroke=None)
    pen.label(_DICE_COLUMN / 2, _HEAD / 2, words("kit.odds.dice"), 3)
    for column, key in enumerate(("gain", "damage")):
        middle = _DICE_COLUMN + (column + 0.5) * _MEAN_COLUMN
        pen.label(middle, 4.2, words(f"kit.odds.{key}"), 3, width=_MEAN_COLUMN - 2)
        pen.text(middle, 10.4, words("kit.odds.mean"), 2.6, align="centre")
    pen.label((first_loss + WIDTH) / 2, 4.2, words("kit.odds.at_least"), 3, width=98)
    for column, loss in enumerate(_LOSSES):
        pen.label(first_loss + (column + 0.5) * pitch, 9.6, loss, 3.4)

    for dice in range(1, game.dice + 1):
        damage = damage_ways(dice, game.defence)
        with pen.at(0, _HEAD + (dice - 1) * _ROW):
            for column, loss in enumerate(_LOSSES):
                chance, left = chance_of_at_least(damage, loss), first_loss + column * pitch
                pen.box(left, 0, pitch * float(chance), _ROW, fill=art.PALE_GOLD, stroke=None)
                pen.line(left, 0, left, _ROW, "shade", 0.2)
                pen.text(left + pitch / 2, 5.9, order.percent(chance), 3.1, align="centre")
            pen.line(0, 0, WIDTH, 0, "shade", 0.2)
            blank_dice(dice).fit(pen, 2, 1.5, _DICE_COLUMN - 4, _ROW - 3)
            for column, ways in enumerate((gain_ways(dice), damage)):
                middle = _DICE_COLUMN + (column + 0.5) * _MEAN_COLUMN
                pen.label(middle, _ROW / 2, order.decimal(mean(ways)), 3.4)
    pen.box(0, 0, WIDTH, height, weight=0.4)


def pebbles(order: Order, game: Towers) -> Block:
    say = wording(game).say
    steps = {
        "towers": _ring_of_pebbles(),
        "reinforce": row(art.die(4), caption("+2")),
        "attack": row(art.die(3), caption("+"), art.die(5)),
        "defend": row(art.die(2), caption("+"), art.die(2)),
    }
    width = (WIDTH + 2) / len(steps) - 2

    def draw(pen: PdfPen) -> None:
        for number, (key, figure) in enumerate(steps.items()):
            with pen.at(number * (width + 2), 0):
                pen.box(0, 0, width, _STEP_HEIGHT, 2, "ivory", "shade", 0.2)
                figure.fit(pen, 2, 2, width - 4, 13, most=1)
                text = f"{number + 1}. {order.words.say(say(f'kit.pebbles.{key}'))}"
                pen.paragraph(2.5, 17, width - 5, text, 2.9, height=_STEP_HEIGHT - 18.5)

    words = order.words
    return headed(words("kit.pebbles"), words("kit.pebbles.hint"), Block(_STEP_HEIGHT, draw))


def _ring_of_pebbles() -> Figure:
    def draw(pen: Pen) -> None:
        pen.circle(7, 7, 6.7, "parchment", "mortar", 0.4)
        for x, y, radius in ((4.6, 6, 1.9), (9, 5.2, 1.6), (7.6, 9.6, 2)):
            pen.circle(x, y, radius, "shade")

    return Figure(14, 14, draw)
