"""Hints and reviews, from a solution if the caller has one and from estimates otherwise.

Each answer is a `TypedDict`, which the terminal reads and the page receives as JSON.
"""

from torreon.coach.hints import HintJson, hint
from torreon.coach.judge import Judge
from torreon.coach.reviews import ReviewJson, review

__all__ = ["HintJson", "Judge", "ReviewJson", "hint", "review"]
