"""Studies of variants: is this one fair, how long does it take, does skill matter?

One of the `questions` becomes matches (`planning`), which are played (`running`), counted
(`measuring`) and put into words (`showing`).
"""
