"""The yardstick's worst mistakes. In a notebook they draw themselves."""

from dataclasses import dataclass, field

from torreon.drawing.figure import Figure, column, row
from torreon.drawing.scene import card, label, position_figure, wrapped
from torreon.drawing.svg import to_svg
from torreon.engine import Game, Move
from torreon.language import catalogue, user_language
from torreon.language.numbers import percent

_PLAYED, _BEST = "#c2302a", "#1c6b34"


@dataclass(frozen=True)
class Mistake:
    position: str
    played: str
    best: str
    loss: float
    game: Game = field(repr=False)

    def _repr_svg_(self) -> str | None:
        return Mistakes([self])._repr_svg_()


class Mistakes(tuple[Mistake, ...]):
    def _repr_svg_(self) -> str | None:
        cards = [_card(mistake) for mistake in self]
        if not cards:
            return None
        return to_svg(column(*wrapped(cards), gap=10), "; ".join(one.position for one in self))


def _card(mistake: Mistake) -> Figure:
    game, words = mistake.game, catalogue(user_language())
    rings: dict[str, list[str]] = {}
    for text, colour in ((mistake.played, _PLAYED), (mistake.best, _BEST)):
        move = game.read_step(text)
        for place in move.places if isinstance(move, Move) else ():
            rings.setdefault(str(place), []).append(colour)
    moves = [
        label(words("picture.played", move=mistake.played), 13, _PLAYED),
        label(words("picture.best", move=mistake.best), 13, _BEST),
    ]
    loss = label(words("picture.loss", loss=percent(mistake.loss, 1)), 15)
    return card(
        column(
            loss, row(*moves, gap=8), position_figure(game.parse(mistake.position), rings), gap=6
        )
    )
