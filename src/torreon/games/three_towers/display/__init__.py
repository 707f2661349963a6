"""How The Three Towers is shown: facts to draw from, and messages to say."""

from torreon.engine.display import Display
from torreon.games.three_towers.display import advice, board, story

DISPLAY = Display(
    board=board.describe,
    choices=board.choices,
    throw=board.throw,
    bag=board.bag,
    tell=story.tell,
    offer=story.offer,
    notices=story.notices,
    risks=advice.risks,
    # Swaps leave the quarry alone, and two players can swap to and fro for ever.
    advances=lambda before, after: before.quarry != after.quarry,
)
