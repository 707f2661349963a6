"""The keys that the source builds as it runs: what each `*` may be, or a tuple for several.

The values come from the source wherever it has a list of them.
"""

from pkgutil import iter_modules
from typing import get_args

from torreon.bots import LEVELS
from torreon.cli import commands
from torreon.coach.judge import Basis
from torreon.coach.mistakes import MARKS as MISTAKES
from torreon.coach.reviews import ENTRIES
from torreon.engine import all_games
from torreon.engine.display import Risk
from torreon.engine.house.registry import offered
from torreon.engine.rulebook import MARKS
from torreon.games.towers.rules.state import Phase
from torreon.kit.order import PARTS
from torreon.lab.profile import profile_of
from torreon.lab.study import QUANTILES
from torreon.lab.tally import LISTED_COLUMNS
from torreon.records.record import REASONS
from torreon.server.sockets.messages import SocketReaction
from torreon.table.bot_turn import PACES
from torreon.table.consent import REQUESTS
from torreon.table.lesson import lesson_for
from torreon.table.offers import Why
from torreon.terminal.commands import COMMANDS

_SETTINGS = {(game, one.name): one for game, kind in all_games().items() for one in kind.declared}
_PRESETS = [(game, preset) for game, kind in all_games().items() for preset in kind.presets]
_OPTIONS = [(*key, one) for key in _SETTINGS for one in getattr(_SETTINGS[key], "options", ())]
_SEATS = range(1, max(_SETTINGS[game, "players"].high for game in all_games()) + 1)
_SIDES, _SWAPS = _SETTINGS["three-towers", "sides"], _SETTINGS["three-towers", "swap"].options
_VERBS = all_games()["three-towers"].verbs
_CHAPTERS = [(game, chapter) for game, kind in all_games().items() for chapter in lesson_for(kind)]
_CUES = [(game, cue.guide) for game, chapter in _CHAPTERS for cue in chapter.cues]
_FEATS = [(game, feat.name) for game, kind in all_games().items() for feat in kind.parts.feats]
_PLACED_VERBS = ["build", "cap", "swap", "blast", "raze"]
_COLOURS = ["green", "yellow", "red"]
_LAYOUTS = ["even", "keep", "twins"]
_CLASS_STEPS = ["predict", "tally", "total", "compare"]
_CHARTS = ["choice_share", "minutes_median", "seat_gap", "skill_wins", "unfinished_share"]
_PREFERENCES = {"sound": ["on", "off"], "odds": ["on", "off"], "theme": ["auto", "light", "dark"]}


def _built_in(kind):
    return [name for name, known in offered(kind).items() if known.built_in]


# These only pass on a key that is found where it is made.
PASSED_ON = {"*", "*.*", "*.help", "*.*.*", "*.*.gist", "*.chapter.*", "house.*.*.gist", "lab.*"}

BUILT = {
    "*.blurb": all_games(),
    "*.credit": all_games(),
    "*.feat.*": _FEATS,
    "*.feat.*.help": _FEATS,
    "*.head_start": all_games(),
    "*.lesson.*": [(game, guide) for game, guide in _CUES if guide],
    "*.lesson_done.*": [(game, chapter.name) for game, chapter in _CHAPTERS],
    "*.lesson_title.*": [(game, chapter.name) for game, chapter in _CHAPTERS],
    "*.name": all_games(),
    "*.preset.*": _PRESETS,
    "*.preset.*.help": _PRESETS,
    "*.setting.*": _SETTINGS,
    "*.setting.*.*": _OPTIONS,
    "*.setting.*.help": _SETTINGS,
    "*.setting.players": all_games(),
    "bot.*": LEVELS,
    "bot.*.help": LEVELS,
    "burgh.*": _SEATS,
    "cli.*.details": "analyse compare play review serve simulate site solve suggest",
    "cli.*.summary": [module.name for module in iter_modules(commands.__path__)],
    "coach.basis.*": get_args(Basis),
    "coach.basis.*.help": get_args(Basis),
    "coach.edit.phase.*": get_args(Phase),
    "coach.ledger.*": [*ENTRIES, "start", "end", "now", "decisions"],
    "coach.mark.*": MISTAKES,
    "error.file.reason.*": "EACCES EISDIR ENOENT ENOSPC",
    "error.record.expected.*": "bool dict int list str",
    "house.*.*": [
        (known.name, sentence)
        for kind in all_games().values()
        for known in offered(kind).values()
        for sentence in known.rule._rewords
    ],
    "house.*.title": [name for kind in all_games().values() for name in _built_in(kind)],
    "kit.web.part.*": PARTS,
    "lab.xlsx.game.*": LISTED_COLUMNS,
    "kit.class.*": _CLASS_STEPS,
    "kit.class.*.hint": _CLASS_STEPS,
    "kit.needs.*": _COLOURS,
    "kit.web.*": "ink language paper",
    "lab.chart.*": _CHARTS,
    "lab.chart.*.note": _CHARTS,
    "lab.example.*": "longest shortest unfinished",
    "lab.head.*": [*_CHARTS, "seat_1_wins"],
    "lab.measure.*": [f"{wait}_{at}" for wait in ("longest_wait", "turns_out") for at in QUANTILES],
    "lab.ordinal.*": _SEATS,
    "lab.rule.*": [rule for kind in all_games().values() for rule in profile_of(kind).rules],
    "lab.sheet.length.*": QUANTILES,
    "lab.sheet.play.note.*": all_games(),
    "lab.verdict.duel.*": "better level worse",
    "lab.verdict.skill.*": "better level worse",
    "mark.*": MARKS,
    "number.*": range(_SIDES.low, _SIDES.high + 1),
    "online.closed.*": [why for why in get_args(Why) if why != "accepted"],
    "online.dice.*": "commitment entropy secret",
    "online.reaction.*": get_args(SocketReaction.model_fields["reaction"].annotation),
    "online.status.*": "away bot here open unknown you",
    "result.*": REASONS,
    "rival.*": LEVELS,
    "server.error.*": "field_missing field_unknown",
    "server.limit.*": "commands new-tables reactions requests uploads wrong-codes",
    "table.error.cannot.*": REQUESTS,
    "terminal.*": get_args(Risk),
    "terminal.*.question": get_args(Risk),
    "terminal.ask.*": "aim choose",
    "terminal.command.*.help": COMMANDS,
    "terminal.layout.*": _LAYOUTS,
    "terminal.quarry.*": _COLOURS,
    "terminal.verb.*": [*_PLACED_VERBS, "add", "attack"],
    "three-towers.colour.*": _COLOURS,
    "three-towers.offer.*": _VERBS,
    "three-towers.refusal.swap.*": [swap for swap in _SWAPS if swap != "any"],
    "three-towers.rule.kit.*": "dice finishes secures six starts token too_high too_low",
    "three-towers.rule.swap.*": _SWAPS,
    "three-towers.told.*": _VERBS,
    "three-towers.told.run_of_*": "2 3",
    "towers.notice.only_*": "add attack",
    "towers.offer.*": "add attack",
    "towers.refusal.*_dice": "attack reinforce",
    "towers.told.*": "add attack",
    "web.*": [*_PREFERENCES, "minus", "plus"],
    "web.*.*": [(name, value) for name, values in _PREFERENCES.items() for value in values],
    "web.*.mark": get_args(Risk),
    "web.dice.*": "real server",
    "web.layout.*": _LAYOUTS,
    "web.offer.*": [*REQUESTS, "restart"],
    "web.pace.*": PACES,
    "web.prompt.roll.*": "attack reinforce",
    "web.prompt.six.*": [*_PLACED_VERBS, "any", "steal"],
    "web.prompt.six.*_with": "swap steal",
    "web.replay.*": "back forward",
    "web.verb.*": [*_VERBS, "steal"],
    "web.verb.*.help": [*_VERBS, "steal"],
}


def built_keys():
    for pattern, values in BUILT.items():
        for value in values.split() if isinstance(values, str) else values:
            yield pattern.replace("*", "{}").format(*value if type(value) is tuple else [value])
