"""Hints and reviews. The coach is handed a solution or none, and says what its figures are."""

from torreon.coach.hints import Hint, hint
from torreon.coach.judge import Judge
from torreon.coach.reviews import Review, review

__all__ = ["Hint", "Judge", "Review", "hint", "review"]
