"""House rules: short Python classes that change a game.

A rule imports from its game's package, `torreon.house.three_towers` or `torreon.house.towers`.
The modules beside those find rules by name, combine them, and report their faults.
"""
