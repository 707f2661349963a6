"""The rulebook of a variant as plain JSON, with the positions that its pictures show."""

from collections.abc import Mapping
from typing import TypedDict

from torreon.engine import Roll, find_game
from torreon.engine.house.registry import KnownRule
from torreon.engine.rulebook import MARKS, Example, Rule, rulebook
from torreon.engine.settings import Rules
from torreon.language.message import MessageJson
from torreon.table.view import frame, log_entry
from torreon.table.view_types import Frame, ToldStep


class ThrowFrame(Frame):
    entry: ToldStep | None


class RuleExample(TypedDict):
    """A rule's picture. It has its own `rules`, as an author's example keeps the standard ones."""

    rules: Rules
    before: Frame
    throws: list[ThrowFrame]
    after: Frame
    focus: list[str]
    winner: int | None
    story: list[MessageJson]


class ClauseData(TypedDict):
    mark: str
    text: MessageJson


class RuleData(TypedDict):
    name: str
    title: MessageJson
    clauses: list[ClauseData]
    example: RuleExample | None
    why_no_example: MessageJson


class ChapterData(TypedDict):
    title: MessageJson
    rules: list[RuleData]


class HouseRuleData(TypedDict):
    name: str
    title: MessageJson
    text: MessageJson
    whose: MessageJson
    built_in: bool


class RulebookData(TypedDict):
    blurb: MessageJson
    credit: MessageJson
    marks: list[str]
    house: list[HouseRuleData]
    chapters: list[ChapterData]


def rules_page(name: str, rules: Mapping[str, object]) -> RulebookData:
    book = rulebook(find_game(name)(rules))
    return {
        "blurb": book.blurb.to_json(),
        "credit": book.credit.to_json(),
        "marks": list(MARKS),
        "house": [house_rule_data(known) for known in book.house],
        "chapters": [
            {"title": chapter.title.to_json(), "rules": [_rule(rule) for rule in chapter.rules]}
            for chapter in book.chapters
        ],
    }


def house_rule_data(known: KnownRule) -> HouseRuleData:
    return {
        "name": known.name,
        "title": known.title.to_json(),
        "text": known.text.to_json(),
        "whose": known.whose.to_json(),
        "built_in": known.built_in,
    }


def _rule(rule: Rule) -> RuleData:
    return {
        "name": rule.name,
        "title": rule.title.to_json(),
        "clauses": [{"mark": mark, "text": text.to_json()} for mark, text, _ in rule.clauses],
        "example": None if rule.example is None else _example(rule.example),
        "why_no_example": rule.why_no_example.to_json(),
    }


def _example(example: Example) -> RuleExample:
    after = example.after
    throws: list[ThrowFrame] = [
        {**frame(state.after(step)), "entry": log_entry(state, step)}
        for state, step in example.moments()
        if isinstance(step, Roll)
    ]
    if not throws and after.rolling:
        throws = [{**frame(after), "entry": None}]  # The dice that are about to be thrown.
    return {
        "rules": dict(after.game.settings),
        "before": frame(example.before),
        "throws": throws,
        "after": frame(after),
        "focus": [str(place) for place in example.focus],
        "winner": after.winner,
        "story": [message.to_json() for message in example.story()],
    }
