"""Studies of variants: is this one fair, how long does it take, does skill matter?

`questions` has the entry points. `plan` turns the options into each variant's matches, `schedule`
cuts those into chunks, and `workers` play them. `study` computes the measures from their tallies,
and `reporting` puts the measures into words.
"""
