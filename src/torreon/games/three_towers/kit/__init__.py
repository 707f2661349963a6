"""The kit's parts for The Three Towers."""

from functools import partial

from torreon.games.three_towers.art import burgh_towers, card_pictures, illustrate
from torreon.games.three_towers.kit.experiments import experiments
from torreon.games.three_towers.kit.mats import mats
from torreon.games.three_towers.kit.quarry import quarry
from torreon.games.three_towers.kit.tiles import tiles
from torreon.games.three_towers.rules import ThreeTowers
from torreon.kit.order import Order
from torreon.kit.parts import KitParts


def kit_parts(order: Order) -> KitParts:
    game, variant = order.game, order.variant
    assert isinstance(game, ThreeTowers)
    assert isinstance(variant, ThreeTowers)
    return KitParts(
        sides=game.sides,
        illustrate=partial(illustrate, game),
        card=card_pictures(game),
        burgh=lambda state, seat: burgh_towers(game, state, seat, order.burgh(seat)),
        pieces=[*mats(order, variant), quarry(order, game), *tiles(order, variant)],
        experiments=experiments(order, game),
    )
