"""How a game declares its settings. Forms, flags, validation and docs derive from that."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypedDict

from torreon.errors import SettingsError, unknown
from torreon.language import Message, quoted

Value: TypeAlias = int | bool | str | None
Rules: TypeAlias = dict[str, Value]
Earlier: TypeAlias = Mapping[str, Any]

# Beside a game's own settings, this one names its house rules. A plain game has no such key.
HOUSE = "house"
MOST_HOUSE_RULES = 12

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


class _Declared(TypedDict):
    name: str
    mark: str


class NumberSetting(_Declared):
    kind: Literal["number"]
    low: int
    high: int
    optional: bool


class SwitchSetting(_Declared):
    kind: Literal["switch"]


class ChoiceSetting(_Declared):
    kind: Literal["choice"]
    options: list[str]


SettingJson: TypeAlias = NumberSetting | SwitchSetting | ChoiceSetting


@dataclass(frozen=True)
class Formula:
    """A default or a bound that follows from the settings declared before it."""

    text: str
    compute: Callable[[Earlier], int]

    def __str__(self) -> str:
        return self.text


def same_as(name: str) -> Formula:
    return Formula(name, lambda earlier: int(earlier[name]))


def _evaluate(amount: int | Formula, earlier: Earlier) -> int:
    return amount.compute(earlier) if isinstance(amount, Formula) else amount


@dataclass(frozen=True)
class Number:
    """A whole number in a range. With a default of None, it may be left out."""

    name: str
    mark: str
    default: int | Formula | None
    low: int | Formula
    high: int | Formula

    def default_for(self, earlier: Earlier) -> int | None:
        return None if self.default is None else _evaluate(self.default, earlier)

    def read(self, given: object, earlier: Earlier) -> int | None:
        value = _plain(given)
        if self.default is None and value in (None, "none"):
            return None
        if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value):
            value = int(value)
        low, high = _evaluate(self.low, earlier), _evaluate(self.high, earlier)
        if type(value) is int and low <= value <= high:
            return value
        problem = Message(
            "error.setting.range",
            name=self.name,
            low=_explain(self.low, low),
            high=_explain(self.high, high),
            value=quoted(given),
        )
        raise SettingsError(problem)

    def domain(self, earlier: Earlier) -> SettingJson:
        return {
            "name": self.name,
            "mark": self.mark,
            "kind": "number",
            "low": _evaluate(self.low, earlier),
            "high": _evaluate(self.high, earlier),
            "optional": self.default is None,
        }


@dataclass(frozen=True)
class Switch:
    name: str
    mark: str
    default: bool = False

    def default_for(self, earlier: Earlier) -> bool:
        return self.default

    def read(self, given: object, earlier: Earlier) -> bool:
        value = _plain(given)
        if isinstance(value, bool):
            return value
        if isinstance(value, str) and value in _TRUTHS:
            return _TRUTHS[value]
        raise SettingsError(Message("error.setting.switch", name=self.name, value=quoted(given)))

    def domain(self, earlier: Earlier) -> SettingJson:
        return {"name": self.name, "mark": self.mark, "kind": "switch"}


@dataclass(frozen=True)
class Choice:
    name: str
    mark: str
    default: str
    options: tuple[str, ...]

    def default_for(self, earlier: Earlier) -> str:
        return self.default

    def read(self, given: object, earlier: Earlier) -> str:
        try:
            return find_name("option", given, self.options)
        except SettingsError as error:
            problem = Message("error.setting.choice", name=self.name, problem=error.message)
            raise SettingsError(problem) from None

    def domain(self, earlier: Earlier) -> SettingJson:
        return {
            "name": self.name,
            "mark": self.mark,
            "kind": "choice",
            "options": list(self.options),
        }


Setting: TypeAlias = Number | Switch | Choice


def find_name(kind: str, given: object, known: Iterable[str]) -> str:
    """Returns the known name that a user meant, ignoring case, spaces, dashes and underscores."""
    names = tuple(known)
    if isinstance(given, str):
        wanted = _bare(given)
        for name in names:
            if _bare(name) == wanted:
                return name
    raise SettingsError(unknown(kind, given, names))


def as_int(value: Any) -> int | None:
    """Accepts Python's and NumPy's integers. Returns None for a bool, a float or text."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def whole_number(name: str, given: object, low: int, high: int | None = None) -> int:
    """Returns the integer given for the argument `name`, or raises an error with its range."""
    number, value = as_int(given), quoted(given)
    if number is not None and low <= number and (high is None or number <= high):
        return number
    if high is None:
        raise SettingsError(Message("error.number.at_least", name=name, least=low, value=value))
    raise SettingsError(Message("error.number.range", name=name, low=low, high=high, value=value))


def setting_text(name: str, value: object) -> str:
    """Writes a setting as `--set` takes it."""
    return f"{name}={str(value).lower()}"


def by_setting_name(declared: Iterable[Setting], given: Mapping[str, object]) -> dict[str, object]:
    """Returns the given values, keyed by the settings' exact names."""
    names = [setting.name for setting in declared]
    named: dict[str, object] = {}
    for key, value in given.items():
        is_house = isinstance(key, str) and _bare(key) == HOUSE
        name = HOUSE if is_house else find_name("setting", key, names)
        if name in named:
            raise SettingsError(Message("error.setting.twice", name=name))
        named[name] = value
    return named


def resolve(
    game: str, declared: tuple[Setting, ...], given: Mapping[str, object], fit: bool = False
) -> dict[str, Any]:
    """Returns a checked value for every setting, with defaults for those not given.

    With `fit`, a number that is out of range moves to its nearest bound.
    """
    named = by_setting_name(declared, given)
    values: dict[str, Any] = {}
    for setting in declared:
        value = named.get(setting.name, setting.default_for(values))
        try:
            values[setting.name] = setting.read(value, values)
        except SettingsError as error:
            domain = setting.domain(values)
            if domain["kind"] != "number":
                raise
            low, high = domain["low"], domain["high"]
            if not (fit and type(value) is int):
                title = Message(f"{game}.setting.{setting.name}")
                reason = Message("error.setting.bounds", setting=title, low=low, high=high)
                raise SettingsError(error.message, reason) from None
            values[setting.name] = min(max(value, low), high)
    return values


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name).lower()


def _plain(value: object) -> object:
    """Lower-cases and strips text, and turns NumPy's integers into Python's."""
    if isinstance(value, str):
        return value.strip().lower()
    return value if isinstance(value, bool) or not hasattr(value, "__index__") else as_int(value)


def _explain(bound: int | Formula, value: int) -> str:
    return f"{value} ({bound})" if isinstance(bound, Formula) else str(value)


def house_references(given: object) -> list[str]:
    """Returns the entries of a `house` setting, which lists names or joins them with commas."""
    if given is None:
        return []
    listed = [given] if isinstance(given, str) else given
    if not isinstance(listed, list | tuple) or not all(isinstance(one, str) for one in listed):
        raise SettingsError(Message("house.error.shape", value=quoted(given)))
    entries = (entry.strip().lower() for one in listed for entry in re.split("[,+]", one))
    found = list(dict.fromkeys(entry for entry in entries if entry not in ("", "none")))
    if len(found) > MOST_HOUSE_RULES:
        raise SettingsError(Message("house.error.too_many", limit=MOST_HOUSE_RULES))
    return found
