"""A guided game of Towers. Its first turn is the author's worked example."""

from torreon.table.lesson import Chapter, Cue

_BATTLE = Chapter(
    "battle",
    "attack",
    "1,1,1/1,1,1 1 setup:7",
    (
        Cue("add", "welcome"),
        Cue("add 2a", "rival"),
        *[Cue("add 2a")] * 4,
        *[Cue("add 2b")] * 2,
        Cue("reinforce 1", "split"),
        Cue("roll 4", "gain"),
        Cue("add", "place"),
        Cue("attack 2b", "aim"),
        Cue("roll 3 5 v 2 2", "attack"),
        Cue("reinforce 0", "fallen"),
        Cue("attack 1a"),
        Cue("roll 2 1 4 v 3 4"),
        Cue("reinforce 3", "tie"),
        Cue("roll 1 3 6", "gain"),
        Cue("add", "place_more"),
        Cue("reinforce 0", "no_attack"),
        Cue("attack 1a"),
        Cue("roll 5 4 1 v 6 3"),
        Cue("reinforce 0", "all_attack"),
        Cue("attack 2a", "aim_high"),
        Cue("roll 6 5 3 v 2 4"),
        Cue("reinforce 3", "ruins"),
        Cue("roll 1 5 3"),
        *[Cue("add 2c")] * 3,
        Cue("reinforce 0", "finish"),
        Cue("attack 2c"),
        Cue("roll 4 4 3 v 5 1"),
    ),
)

LESSON = (_BATTLE,)
