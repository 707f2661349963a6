"""`torreon rules`: the rules of a variant, and the presets and settings of its game."""

from torreon.cli.game_options import GameName, House, Preset, Settings, VariantFile, chosen_game
from torreon.cli.output import words


def command(
    game: GameName = None,
    preset: Preset = None,
    variant: VariantFile = None,
    settings: Settings = None,
    house: House = None,
) -> None:
    from torreon.terminal.rules import print_rules

    print_rules(chosen_game(game, preset, variant, settings, house), words())
