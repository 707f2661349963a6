"""Played games for the coach to judge."""

import random

import torreon
from torreon.language import Message, catalogue
from torreon.records import Record, Result

# Its games are so long that the solution has only bounds.
WEAK_ATTACK = {"towers": 1, "markers": 3, "supply": 3, "dice": 1, "defence": 5}


def played(game, seed, level="random", most_steps=400):
    chance, bot = random.Random(seed), torreon.bot(level, game, seed)
    state, steps = game.start(), []
    while state.winner is None and len(steps) < most_steps:
        steps.append(state.roll(chance) if state.rolling else bot.choose(state))
        state = state.after(steps[-1])
    return Record(game.start(), tuple(steps), state.winner and Result((state.winner,), "won"))


def recorded(game, position, *steps, result=None):
    return Record(game.parse(position), tuple(map(game.read_step, steps)), result)


def decisions(game, seeds, most_steps=400):
    records = (played(game, seed, most_steps=most_steps) for seed in seeds)
    return dict.fromkeys(state for record in records for state in record.states() if state.moves())


def said(message):
    return catalogue("en").say(Message.from_json(message))


def moves_in(command):
    return command.split("; ")
