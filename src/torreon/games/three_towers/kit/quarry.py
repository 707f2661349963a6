"""The quarry's mat, and beside it the list of what a game needs."""

from functools import partial

from torreon.drawing import art
from torreon.drawing.figure import Figure
from torreon.drawing.pdf import PdfPen
from torreon.drawing.pen import ACCENT
from torreon.games.three_towers.rules import ThreeTowers
from torreon.games.three_towers.rules.words import COLOUR_NAMES
from torreon.games.three_towers.teaching.rulebook import wording
from torreon.kit.layout import HALF_PAGE, WIDTH, Block
from torreon.kit.motifs import sky
from torreon.kit.order import Order

_MAT = 122
_LIST_LEFT = _MAT + 5
_CLIFF = "M-1 122V44L9 40L13 29L27 27L33 19L52 17L60 22L76 18L88 21L93 31L107 33L112 43L123 47V122Z"
_CRACKS = (
    "M13 29L17 38L30 39M33 19L37 29L50 31M60 22L62 31L76 30L76 18M93 31L89 39M107 33L103 42"
    "M2 112L12 109L17 116M120 108L109 110L104 117"
)
_FLOOR = "M18 44L42 37L80 36L104 45L115 66L113 96L97 113L26 114L8 98L6 64Z"


def quarry(order: Order, game: ThreeTowers) -> Block:
    return Block(HALF_PAGE, partial(_draw, order, game))


def _draw(order: Order, game: ThreeTowers, pen: PdfPen) -> None:
    words = order.words
    with pen.inside(_MAT, HALF_PAGE, 4):
        sky(pen, _MAT, 50)
        pen.path(_CLIFF, "stone", "mortar", 0.5)
    pen.path(_CRACKS, None, "shade", 0.5)
    pen.path(_FLOOR, "parchment", "mortar", 0.5)
    pen.label(_MAT / 2, 9, words("kit.quarry"), 8, ACCENT)
    art.die(None, game.sides).fit(pen, 0, 56, _MAT, 24)
    pen.label(_MAT / 2, 68.5 if game.sides != 4 else 72, game.stone, 7, width=13)
    hint = words("kit.quarry.bag" if game.zombie else "kit.quarry.heap")
    pen.label(_MAT / 2, 89, hint, 3.6, "mortar", 92)
    with pen.cutting():
        pen.box(0, 0, _MAT, HALF_PAGE, 4)
    with pen.at(_LIST_LEFT, 0):
        _needs(pen, order, game)


def _needs(pen: PdfPen, order: Order, game: ThreeTowers) -> None:
    words, say = order.words, wording(game).say
    room = WIDTH - _LIST_LEFT
    needs: list[tuple[Figure, str]] = []
    if game.zombie:
        for colour, count in game.bag.items():
            name = COLOUR_NAMES[colour]
            text = words(f"kit.needs.{name}", count=count, sides=game.sides)
            needs.append((art.die(None, game.sides, name), text))
    else:
        needs.append((art.die(3, game.sides), words.say(say("kit.dice"))))
    needs += [
        (art.die(game.sides, game.sides, six=True), words("kit.needs.borrowed")),
        (art.banner(1), words("kit.needs.mats")),
        (art.picture("again"), words.say(say("kit.token"))),
    ]
    pen.text(0, 5, words("kit.needs.bag" if game.zombie else "kit.needs"), 4.8, "bold", width=room)
    pitch = min(22, (HALF_PAGE - 10) / len(needs))
    for number, (figure, text) in enumerate(needs):
        top = 10 + number * pitch
        figure.fit(pen, 0, top, 11, 11)
        pen.paragraph(14, top, room - 14, text, 3, height=pitch - 2)
