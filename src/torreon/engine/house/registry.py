"""The house rules that this process knows. Only `add_file` runs a file; all else goes by name."""

import inspect
import linecache
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from torreon.engine.game import Game
from torreon.engine.house.digest import digest, imported_digests, worded_digest
from torreon.engine.house.faults import loading_fault
from torreon.engine.house.rule import HouseRule, Words, is_words
from torreon.engine.registry import all_games, find_game
from torreon.engine.settings import house_references
from torreon.errors import HouseRuleError, SettingsError, unknown, with_guess
from torreon.language import Message, printable, quoted
from torreon.language.message import in_languages

RuleClass: TypeAlias = type[HouseRule[Any]]
# As a programmer or the command line gives a rule: by name, as a file, or as its class.
GivenRule: TypeAlias = str | os.PathLike[str] | RuleClass

_NAME = re.compile(r"(?=.{1,40}\Z)[a-z][a-z0-9]*(-[a-z0-9]+)*")


@dataclass(frozen=True)
class KnownRule:
    """A loaded rule. `version` is a digest of its code, and is empty for a built-in rule."""

    rule: RuleClass
    version: str = ""
    # The digest that includes the wording, which earlier releases stored.
    worded_version: str = ""
    file: str = ""
    source: bytes = b""
    # Whether the game that found this rule names it as earlier releases did.
    by_worded_version: bool = False

    @property
    def name(self) -> str:
        return self.rule.name

    @property
    def game(self) -> str:
        return self.rule._game_name

    @property
    def built_in(self) -> bool:
        return not self.version

    @property
    def reference(self) -> str:
        """The name under which records and stored tables refer to the rule."""
        version = self.worded_version if self.by_worded_version else self.version
        return f"{self.name}@{version}" if version else self.name

    @property
    def title(self) -> Message:
        if self.built_in:
            return Message(f"house.{self.name}.title")
        return in_words(self.name.replace("-", " ").capitalize())

    @property
    def whose(self) -> Message:
        return Message("house.whose.ours" if self.built_in else "house.whose.yours")

    @property
    def text(self) -> Message:
        return in_words(self.rule.text)

    @property
    def verbs(self) -> list[str]:
        return [example.split()[0].lower() for example in self.rule.verbs]

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """Pickles the loaded code, since a worker may lack the file or find it changed."""
        if self.source:
            return _add_source, (self.source, self.file)
        return (KnownRule if self.built_in else add_class), (self.rule,)


# Each game's rules by their worded versions, the latest last.
_added: dict[tuple[str, str], KnownRule] = {}
_compiled: dict[tuple[bytes, str], KnownRule] = {}


def in_words(text: Words) -> Message:
    if isinstance(text, Message):
        return text
    if isinstance(text, str):
        return Message("notation.text", text=printable(" ".join(text.split())))
    return in_languages({code: in_words(one) for code, one in text.items()})


def offered(kind: type[Game]) -> dict[str, KnownRule]:
    """Returns a game's rules by name: the built-in ones, then each added one's latest version."""
    interface = kind.parts.house_interface
    built_in = [KnownRule(rule) for rule in interface.built_in] if interface else []
    added = [known for known in _added.values() if known.game == kind.name]
    return {known.name: known for known in (*built_in, *added)}


def added_rules() -> list[KnownRule]:
    return list(_added.values())


def by_game(given: Iterable[str] | None) -> dict[str, list[str]]:
    """Loads rules of any games, and returns their names grouped by game."""
    found: dict[str, list[str]] = {}
    for name in (_tidy(reference.partition("@")[0]) for reference in add_all(given)):
        known = {game: offered(kind) for game, kind in all_games().items()}
        games = [game for game in known if name in known[game]]
        if not games:
            raise SettingsError(unknown("house_rule", name, chain(*known.values())))
        for game in games:
            found.setdefault(game, []).append(name)
    return found


def _tidy(name: str) -> str:
    return re.sub(r"[\s_]+", "-", name)


def find(kind: type[Game], reference: str) -> KnownRule:
    name, _, version = reference.partition("@")
    name, known = _tidy(name), offered(kind)
    if name not in known:
        absent = Message("error.house.absent", name=quoted(name))
        raise SettingsError(_missing(kind, reference, name, tuple(known)), absent)
    if not version:
        return known[name]
    for one in reversed(added_rules()):
        same_name = (one.game, one.name) == (kind.name, name)
        if same_name and version in (one.version, one.worded_version):
            return replace(one, by_worded_version=version != one.version)
    changed = Message("house.error.changed", name=name, version=quoted(version))
    raise SettingsError(changed, Message("error.house.changed", name=name))


def _missing(kind: type[Game], reference: str, name: str, known: tuple[str, ...]) -> Message:
    if reference.endswith(".py"):
        return Message("house.error.names_only", value=quoted(reference))
    for other in all_games().values():
        if name in offered(other):
            return Message("house.error.other_game", name=name, found=other.name, wanted=kind.name)
    problem = Message("error.unknown.house_rule", name=quoted(name))
    if "@" not in reference and (guessed := with_guess(problem, name[:40], known, cutoff=0.75)):
        return guessed
    return Message("house.error.missing", name=quoted(name), names=known or "-")


def add_all(given: GivenRule | Iterable[GivenRule] | None) -> list[str]:
    """Loads each file or class, and returns every rule's reference.

    This is only for what the user of this process typed. Stored or sent names go to `find`.
    """
    if given is None:
        return []
    listed = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [reference for one in listed for reference in _add(one)]


def _add(given: object) -> list[str]:
    if isinstance(given, type) and issubclass(given, HouseRule):
        return [add_class(given).reference]
    is_file = isinstance(given, str) and given.strip().lower().endswith(".py")
    if isinstance(given, os.PathLike) or (is_file and isinstance(given, str)):
        return [add_file(Path(given)).reference]
    return house_references([given])


def add_file(path: Path) -> KnownRule:
    try:
        source = path.read_bytes()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or type(error).__name__
        problem = Message("error.file.read", file=printable(str(path)), reason=reason)
        raise SettingsError(problem) from None
    return _add_source(source, str(path))


def _add_source(source: bytes, file: str) -> KnownRule:
    # The rule may import files beside it. They come last, so that they replace no library.
    if (folder := str(Path(file).resolve().parent)) not in sys.path:
        sys.path.append(folder)
    if (source, file) not in _compiled:
        code = source.decode("utf-8-sig", errors="replace")
        rule = _declared(_only_rule(_run(source, file, worded_digest(code)), file))
        _compiled[source, file] = KnownRule(rule, digest(code), worded_digest(code), file, source)
        imported_digests(source, file)  # This notes the versions that have just been run.
    return _register(_compiled[source, file])


def _run(source: bytes, file: str, version: str) -> ModuleType:
    module = ModuleType(f"torreon_house_rule_{version}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    linecache.checkcache(file)
    try:
        exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise loading_fault(file, source, error) from error
    return module


def _only_rule(module: ModuleType, file: str) -> RuleClass:
    classes = {value for value in vars(module).values() if isinstance(value, type)}
    own = [one for one in classes if one.__module__ == module.__name__]
    rules = [one for one in own if issubclass(one, HouseRule)]
    leaves = [one for one in rules if not any(one in other.__mro__[1:] for other in rules)]
    if len(leaves) != 1:
        problem = Message("house.error.one_rule", file=printable(file), count=len(leaves))
        raise HouseRuleError(problem)
    return leaves[0]


def add_class(rule: RuleClass) -> KnownRule:
    try:
        code = inspect.getsource(rule)
    except (OSError, TypeError):  # Typed at a prompt or in a notebook.
        methods = [value.__code__ for value in vars(rule).values() if inspect.isfunction(value)]
        compiled = [(method.co_code, method.co_names, method.co_consts) for method in methods]
        code = re.sub(r"<code object .*?>", "", repr(compiled))
    return _register(KnownRule(_declared(rule), digest(code), worded_digest(code)))


def _declared(rule: RuleClass) -> RuleClass:
    """Checks a rule's `name`, `text`, `verbs` and `clashes`."""
    name, text = getattr(rule, "name", None), getattr(rule, "text", None)
    if not isinstance(name, str) or not _NAME.fullmatch(name) or name == "none":
        raise HouseRuleError(Message("house.error.name", rule=quoted(rule.__name__)))
    if not is_words(text):
        raise HouseRuleError(Message("house.error.text", name=name))
    for field in ("verbs", "clashes"):
        listed = getattr(rule, field)
        if not isinstance(listed, list | tuple) or not all(isinstance(one, str) for one in listed):
            raise HouseRuleError(Message("house.error.list", name=name, field=field))
    return rule


def _register(known: KnownRule) -> KnownRule:
    namesake = offered(find_game(known.game)).get(known.name)
    if namesake and namesake.built_in:
        raise HouseRuleError(Message("house.error.name_taken", name=known.name))
    key = known.game, f"{known.name}@{known.worded_version}"
    _added.pop(key, None)
    _added[key] = known
    return known
