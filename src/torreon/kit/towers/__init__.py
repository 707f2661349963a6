"""The kit's parts for Towers."""

from __future__ import annotations

from functools import partial

from torreon.games.towers import Towers
from torreon.games.towers.odds import SIDES
from torreon.kit.order import Order
from torreon.kit.parts import Parts
from torreon.kit.towers.experiments import experiments
from torreon.kit.towers.guides import odds_table, pebbles
from torreon.kit.towers.pictures import burgh, card_pictures, illustrate
from torreon.kit.towers.pieces import coasters, markers


def parts(order: Order) -> Parts:
    game = order.game
    assert isinstance(game, Towers)
    return Parts(
        sides=SIDES,
        illustrate=illustrate,
        card=card_pictures(game),
        burgh=partial(burgh, order),
        pieces=[
            *coasters(order, game),
            *markers(order, game),
            odds_table(order, game),
            pebbles(order, game),
        ],
        experiments=experiments(order, game),
    )
