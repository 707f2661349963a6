"""Studies of variants: is this one fair, how long does it take, does skill matter?

A `plan` turns a variant into matches, the `runner` plays those in chunks on `workers`, and their
tallies make a `study`. Everything else here presents studies.
"""
