"""The kit's parts for Towers."""

from torreon.games.towers.art import burgh_towers, card_pictures, illustrate
from torreon.games.towers.house.display import changes_the_odds
from torreon.games.towers.kit.experiments import experiments
from torreon.games.towers.kit.guides import odds_table, pebbles
from torreon.games.towers.kit.pieces import coasters, markers
from torreon.games.towers.rules import Towers
from torreon.games.towers.rules.odds import SIDES
from torreon.kit.order import Order
from torreon.kit.parts import KitParts


def kit_parts(order: Order) -> KitParts:
    game = order.game
    assert isinstance(game, Towers)
    # Both guides state the plain game's dice.
    guides = (
        [] if changes_the_odds(order.variant) else [odds_table(order, game), pebbles(order, game)]
    )
    return KitParts(
        sides=SIDES,
        illustrate=illustrate,
        card=card_pictures(game),
        burgh=lambda state, seat: burgh_towers(state, seat, order.burgh(seat)),
        pieces=[*coasters(order, game), *markers(order, game), *guides],
        experiments=experiments(order, game),
    )
