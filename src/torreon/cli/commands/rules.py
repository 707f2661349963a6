"""`torreon rules`: the rules of a variant, and the presets and settings of its game."""

from torreon.cli.game_options import GameOptions
from torreon.cli.output import words


def command(game_options: GameOptions) -> None:
    from torreon.terminal.rules import print_rules

    print_rules(game_options.load(), words())
