"""The `Plural-Forms` header. Its C expression becomes a tree, which the browser can follow too."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

# A number, "n", or an operator and its operands.
Rule: TypeAlias = "int | str | tuple[Rule, ...]"

# By precedence, loosest first.
_LEVELS: tuple[dict[str, Callable[[int, int], int]], ...] = (
    {"||": lambda left, right: bool(left or right)},
    {"&&": lambda left, right: bool(left and right)},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.floordiv, "%": operator.mod},
)
_OPERATORS = {symbol: apply for level in _LEVELS for symbol, apply in level.items()}
_COUNTS_TRIED = range(200)


class Plurals(NamedTuple):
    forms: int
    rule: Rule

    def form(self, count: int) -> int:
        return _evaluate(self.rule, abs(count))


ENGLISH_PLURALS = Plurals(2, ("!=", "n", 1))


def read_plurals(header: str) -> Plurals:
    """From the value of `Plural-Forms`. Raises ValueError."""
    try:
        if found := re.fullmatch(r"\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+);?\s*", header):
            tokens = ["end", *reversed(re.findall(r"\d+|[=!<>]=|&&|\|\||\S", found[2]))]
            plurals = Plurals(int(found[1]), _choice(tokens))
            _expect(tokens, "end")
            if all(0 <= plurals.form(count) < plurals.forms for count in _COUNTS_TRIED):
                return plurals
    except (ValueError, ZeroDivisionError):
        pass
    raise ValueError("Plural-Forms must pick a form for every n, as nplurals=2; plural=(n != 1);")


def _choice(tokens: list[str]) -> Rule:
    condition = _binary(tokens, 0)
    if tokens[-1] != "?":
        return condition
    tokens.pop()
    then = _choice(tokens)
    _expect(tokens, ":")
    return "?", condition, then, _choice(tokens)


def _binary(tokens: list[str], level: int) -> Rule:
    if level == len(_LEVELS):
        return _operand(tokens)
    rule = _binary(tokens, level + 1)
    while tokens[-1] in _LEVELS[level]:
        rule = tokens.pop(), rule, _binary(tokens, level + 1)
    return rule


def _operand(tokens: list[str]) -> Rule:
    token = tokens.pop()
    if token == "!":
        return "==", _operand(tokens), 0
    if token != "(":
        return token if token == "n" else int(token)
    rule = _choice(tokens)
    _expect(tokens, ")")
    return rule


def _expect(tokens: list[str], token: str) -> None:
    if tokens.pop() != token:
        raise ValueError(token)


def _evaluate(rule: Rule, count: int) -> int:
    if not isinstance(rule, tuple):
        return rule if isinstance(rule, int) else count
    values = [_evaluate(operand, count) for operand in rule[1:]]
    if rule[0] == "?":
        return values[1] if values[0] else values[2]
    return int(_OPERATORS[str(rule[0])](*values))
