"""The lesson of The Three Towers: building, what a six can do, dead ends, and the rare cases."""

from torreon.table.lesson import Chapter, Cue

_BUILD = Chapter(
    "build",
    "build",
    "-,-,-/-,-,- 1 0,0 -",
    (
        Cue("roll 1", "welcome"),
        Cue("build 1a", "first"),
        Cue("roll 2", "rival"),
        Cue("build 2a"),
        Cue("roll 3", "roll"),
        Cue("build 1a", "higher"),
        Cue("roll 1"),
        Cue("build 2b"),
        Cue("roll 2", "roll"),
        Cue("build 1b", "lower"),
        Cue("roll 4"),
        Cue("build 2a"),
        Cue("roll 5", "roll"),
        Cue("build 1a", "third"),
    ),
)

_SIXES = Chapter(
    "sixes",
    "six",
    "1.2.3,2.5,1.5/1.3.4,2,- 1 0,0 -",
    (
        Cue("roll 6", "powers"),
        Cue("cap 1a", "cap"),
        Cue("roll 3", "secured"),
        Cue("build 2b"),
        Cue("roll 6", "roll"),
        Cue("swap 1c 2b", "swap"),
        Cue("roll 1", "swapped"),
        Cue("build 2c"),
        Cue("roll 2", "roll"),
        Cue("pass", "pass"),
        Cue("roll 2"),
        Cue("build 2c"),
        Cue("roll 6", "roll"),
        Cue("blast 2a", "blast"),
        Cue("roll 1"),
        Cue("pass"),
        Cue("roll 6", "roll"),
        Cue("build 1b", "secure"),
        Cue("roll 5"),
        Cue("build 2a"),
        Cue("roll 4", "roll"),
        Cue("build 1c", "finish"),
        Cue("roll 3", "their_chance"),
        Cue("pass"),
    ),
)

_DEAD_ENDS = Chapter(
    "dead_ends",
    "blocked",
    "1.2.3,5,-/1.3,2,- 1 0,0 -",
    (
        Cue("roll 5", "blocked"),
        Cue("pass", "avoid"),
        Cue("roll 4"),
        Cue("build 2a"),
        Cue("roll 6", "roll"),
        Cue("swap 1a 1b", "free"),
    ),
)

_RARE = Chapter(
    "rare",
    "raze",
    "1.2.6,2.5.6,1.3/1.2.6,1.3.4,1.2.4 1 0,0 -",
    (
        Cue("roll 6", "last_chance"),
        Cue("blast 2c", "borrowed"),
        Cue("roll 2", "saved"),
        Cue("pass"),
        Cue("roll 6", "run"),
        Cue("again", "again"),
        Cue("roll 6"),
        Cue("raze 2a", "raze"),
        Cue("roll 3", "razed"),
        Cue("build 2a"),
        Cue("roll 4", "roll"),
        Cue("build 1c", "finish"),
        Cue("roll 3", "their_chance"),
        Cue("pass"),
    ),
)

LESSON = (_BUILD, _SIXES, _DEAD_ENDS, _RARE)
