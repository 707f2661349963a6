"""Studies of variants: is this one fair, how long does it take, does skill matter?

One of the `questions` is asked with a `plan`, which gives each variant its matches. A `schedule`
cuts them into chunks for `workers`. Their tallies make a `study`, and `reporting` words it.
"""
