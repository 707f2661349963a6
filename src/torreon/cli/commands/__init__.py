"""One file a command: `NAME.py` holds a function `command`, whose parameters Typer reads.
A parameter whose type is a dataclass, such as `GameOptions`, stands for all its fields.

Each `help=` is a catalogue key. `cli.NAME.summary` describes the command in a line, and
`cli.NAME.details`, if there is one, follows its options. Heavy imports go inside the function.
"""
