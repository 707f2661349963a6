"""The rules in words and examples, as data. The terminal, the browser and the kit all show this."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal, NamedTuple, TypeAlias

from torreon.engine.display import display_of
from torreon.engine.game import Game, State
from torreon.engine.house.house import House
from torreon.engine.house.registry import KnownRule
from torreon.engine.settings import HOUSE
from torreon.engine.steps import Move, Place, Step
from torreon.language import Message

# The author's text, our interpretation, our extension.
Mark: TypeAlias = Literal["T", "I", "X"]
MARKS: tuple[Mark, ...] = ("T", "I", "X")
# The plots or towers that a small picture has room for.
MOST_IN_FOCUS = 3

_NEVER_APPLIES = Message("rulebook.no_example")


class Clause(NamedTuple):
    """A sentence or two of a rule, with the mark that says who wrote it."""

    mark: Mark
    text: Message
    # House rules refer to a clause by this, such as "build.rise".
    name: str


@dataclass(frozen=True)
class Example:
    """Steps from a real position. The engine plays them, so no example can contradict it."""

    before: State
    steps: tuple[Step, ...]
    # The plots or towers that its picture shows.
    focus: tuple[Place, ...]
    # A move that the example tries, and the engine refuses, after the first step.
    refused: Move | None = None
    # Said in place of the engine's own account, where that would be long.
    caption: Message | None = None

    def moments(self) -> Iterator[tuple[State, Step]]:
        """Yields each step with the position in which it is made."""
        state = self.before
        for step in self.steps:
            yield state, step
            state = state.after(step)

    @property
    def after(self) -> State:
        return reduce(lambda state, step: state.after(step), self.steps, self.before)

    def story(self) -> list[Message]:
        if self.caption is not None:
            return [self.caption]
        story = []
        for number, (state, step) in enumerate(self.moments()):
            story += display_of(state).tell(state, step)
            if number == 0 and self.refused is not None:
                story.append(state.after(step).refusal(self.refused))
        return story


@dataclass(frozen=True)
class Rule:
    name: str
    title: Message
    # The rule in a few words, for a reference card.
    gist: Message
    clauses: tuple[Clause, ...]
    example: Example | None
    why_no_example: Message = _NEVER_APPLIES


class Chapter(NamedTuple):
    title: Message
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Rulebook:
    """The plain game's chapters and examples, and any house rules, which override them."""

    title: Message
    blurb: Message
    credit: Message
    chapters: tuple[Chapter, ...]
    house: tuple[KnownRule, ...] = ()

    @classmethod
    def of(cls, game: Game, *chapters: Chapter) -> Rulebook:
        title, blurb, credit = (
            Message(f"{game.name}.{key}") for key in ("name", "blurb", "credit")
        )
        return cls(title, blurb, credit, chapters)

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.name: rule for chapter in self.chapters for rule in chapter.rules}


class Wording:
    """Makes one game's rules from the catalogue, with the values that all its sentences share."""

    def __init__(self, game: Game, **params: int | Message) -> None:
        self._prefix = f"{game.name}.rule"
        self._params = params

    def say(self, key: str, /, **params: int | Message) -> Message:
        return Message(f"{self._prefix}.{key}", **{**self._params, **params})

    def rule(self, name: str, example: Example | None, /, **marks: Mark | None) -> Rule:
        """Makes a rule with a clause for each keyword, in order. One with no mark is left out."""
        clauses = tuple(
            Clause(mark, self.say(f"{name}.{key}"), f"{name}.{key}")
            for key, mark in marks.items()
            if mark
        )
        return Rule(name, self.say(name), self.say(f"{name}.gist"), clauses, example)

    def chapter(self, name: str, *rules: Rule) -> Chapter:
        return Chapter(self.say(f"chapter.{name}"), rules)


def rulebook(game: Game) -> Rulebook:
    """Returns a variant's rules in words. A game without this part gets only a cover."""
    plain = game.plain()
    write = plain.parts.rulebook or Rulebook.of
    return _amended(write(plain), game.house) if game.house else write(plain)


def _amended(book: Rulebook, house: House) -> Rulebook:
    """Adds the house rules, and rewords or leaves out whatever they would contradict."""
    reworded = {name: known.name for known in house.known for name in known.rule._rewords}
    doubted: dict[str, list[KnownRule]] = {}
    for method, names in house.decides.items():
        for name in names:
            doubted.setdefault(name, []).extend(house.overriders(method))

    def doubters(name: str) -> tuple[Message, ...]:
        """Lists the titles of the designers' rules that may contradict a sentence."""
        return tuple(dict.fromkeys(one.title for one in doubted.get(name, ()) if not one.built_in))

    def amended(name: str, text: Message, frame: str) -> Message:
        if doubters(name):
            return Message(frame, rules=doubters(name), text=text)
        if name in reworded:
            return Message(f"house.{reworded[name]}.{name}", **text.params)
        return text

    def amended_clause(clause: Clause) -> Clause:
        text = amended(clause.name, clause.text, "house.rule.unless")
        return clause if text is clause.text else clause._replace(mark="X", text=text)

    def amended_rule(rule: Rule) -> Rule:
        if any(doubters(clause.name) for clause in rule.clauses):
            rule = replace(rule, example=None, why_no_example=Message("house.rule.no_example"))
        gist = amended(f"{rule.name}.gist", rule.gist, "house.rule.see")
        return replace(rule, gist=gist, clauses=tuple(map(amended_clause, rule.clauses)))

    chapters = tuple(
        Chapter(title, tuple(amended_rule(rule) for rule in rules if not doubted.get(rule.name)))
        for title, rules in book.chapters
    )
    return replace(book, chapters=chapters, house=house.known)


def variant_name(game: Game) -> Message:
    """Returns the preset's name, or else a list of the settings that were changed."""
    if preset := game.preset():
        return Message(f"{game.name}.preset.{preset}")
    changes = tuple(setting_name(game, name) for name in game.changes())
    return Message("rulebook.variant", changes=changes)


def setting_name(game: Game, name: str) -> Message:
    """Words a setting with its value, as part of a variant's name."""
    if name == HOUSE:
        titles = game.house.titles if game.house else Message("house.none")
        return Message("rulebook.variant", changes=titles)
    key, value = f"{game.name}.setting.{name}", game.settings[name]
    if value is True:
        return Message(key)
    shown: int | Message
    if value is False or value is None:
        shown = Message("rulebook.no_limit" if value is None else "rulebook.off")
    else:
        shown = Message(f"{key}.{value}") if isinstance(value, str) else value
    return Message("rulebook.change", setting=Message(key), value=shown)
