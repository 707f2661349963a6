"""A bot that a user named on the command line, in any form, playing at a table."""

from torreon import api
from torreon.bots import Bot, Generator
from torreon.engine import Game, Move, State
from torreon.engine.series import series_command
from torreon.own_bots import BotError, OwnBot, own_bot_in, seeded_globals


class SeatedBot:
    """Plays one game. A failure is raised with the bot's name and the position."""

    def __init__(self, name: str, game: Game, seed: int) -> None:
        self.name = name
        self._bot: Bot | OwnBot
        own = own_bot_in(name)
        if own is None:
            self._bot = Bot(game, api.named_policy(name, game), Generator(seed))
            return
        try:
            with seeded_globals(seed):
                self._bot = OwnBot(own, game, seed)
        except BotError as error:
            raise error.at(name, game.start()) from error

    def command(self, state: State, seed: int) -> str:
        """A move, or a whole series of one kind."""
        with seeded_globals(seed):
            return series_command(state, self._choose)

    def _choose(self, state: State) -> Move:
        try:
            return self._bot.choose(state)
        except BotError as error:
            raise error.at(self.name, state) from error
