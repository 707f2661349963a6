"""How Towers is shown: facts to draw from, and messages to say."""

from torreon.engine.display import Display
from torreon.games.towers.display import board, story

DISPLAY = Display(
    board=board.describe,
    choices=board.choices,
    throw=board.throw,
    tell=story.tell,
    tell_series=story.tell_series,
    offer=story.offer,
    notices=story.notices,
    deadlock=story.deadlock,
    advances=lambda before, after: before.armies != after.armies,
)
