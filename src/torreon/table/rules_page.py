"""The rulebook of a variant as plain JSON, with the positions that its pictures show."""

from collections.abc import Mapping

from torreon.games import Roll, find_game
from torreon.games.rulebook import MARKS, Example, Rule, rulebook
from torreon.json_types import Json
from torreon.table.view import frame, log_entry


def rules_page(name: str, rules: Mapping[str, object]) -> Json:
    book = rulebook(find_game(name)(rules))
    return {
        "blurb": book.blurb.to_json(),
        "credit": book.credit.to_json(),
        "marks": list(MARKS),
        "chapters": [
            {"title": chapter.title.to_json(), "rules": [_rule(rule) for rule in chapter.rules]}
            for chapter in book.chapters
        ],
    }


def _rule(rule: Rule) -> Json:
    return {
        "name": rule.name,
        "title": rule.title.to_json(),
        "clauses": [{"mark": mark, "text": text.to_json()} for mark, text in rule.clauses],
        "example": None if rule.example is None else _example(rule.example),
    }


def _example(example: Example) -> Json:
    after = example.after
    throws = [
        {**frame(state.after(step)), "entry": log_entry(state, step)}
        for state, step in example.moments()
        if isinstance(step, Roll)
    ]
    if not throws and after.rolling:
        throws = [frame(after)]  # The dice that are about to be thrown.
    return {
        "rules": dict(after.game.settings),
        "before": frame(example.before),
        "throws": throws,
        "after": frame(after),
        "focus": [str(place) for place in example.focus],
        "winner": after.winner,
        "story": [message.to_json() for message in example.story()],
    }
