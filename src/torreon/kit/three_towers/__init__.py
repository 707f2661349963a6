"""The kit's parts for The Three Towers."""

from __future__ import annotations

from functools import partial

from torreon.games.three_towers import ThreeTowers
from torreon.kit.order import Order
from torreon.kit.parts import Parts
from torreon.kit.three_towers.experiments import experiments
from torreon.kit.three_towers.mats import mats
from torreon.kit.three_towers.pictures import burgh, card_pictures, illustrate
from torreon.kit.three_towers.quarry import quarry
from torreon.kit.three_towers.tiles import tiles


def parts(order: Order) -> Parts:
    game, variant = order.game, order.variant
    assert isinstance(game, ThreeTowers)
    assert isinstance(variant, ThreeTowers)
    return Parts(
        sides=game.sides,
        illustrate=partial(illustrate, game),
        card=card_pictures(game),
        burgh=partial(burgh, game, order),
        pieces=[*mats(order, variant), quarry(order, game), *tiles(order, game)],
        experiments=experiments(order, game),
    )
