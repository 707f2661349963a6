"""One file a command: `NAME.py` holds a function `command`, whose parameters Typer reads.

Each `help=` is a catalogue key. `cli.NAME.summary` describes the command in a line, and
`cli.NAME.details`, if there is one, follows its options. Heavy imports go inside the function.
"""
