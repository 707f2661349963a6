"""How The Three Towers is shown: facts to draw from, and messages to say."""

from torreon.games.display import Display
from torreon.games.three_towers.display import board, last_chance, story

DISPLAY = Display(
    board=board.describe,
    choices=board.choices,
    throw=board.throw,
    bag=board.bag,
    tell=story.tell,
    offer=story.offer,
    notices=story.notices,
    losing=last_chance.losing_moves,
)
