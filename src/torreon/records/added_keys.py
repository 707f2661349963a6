"""The keys that a person has added to a record's file, which saving the game again must keep."""

from typing import Any

from torreon.json_types import Json
from torreon.records.reading import load_json, read_record


class AddedKeys:
    """Whatever a file holds that reading and writing its record would leave out."""

    def __init__(self, file: bytes) -> None:
        self._written = load_json(file, dict)
        self._understood = read_record(file).to_json()

    def beside(self, fields: Json) -> Json:
        # Every key of `rules` is a setting, even one that is spelt in its own way.
        return {**_merged(fields, self._written, self._understood), "rules": fields["rules"]}


def _merged(new: Any, written: Any, understood: Any) -> Any:
    if not type(new) is type(written) is type(understood):
        return new
    if isinstance(new, list):
        both = list(map(_merged, new, written, understood))
        return both + new[len(both) :]
    if not isinstance(new, dict):
        return new
    merged = dict(new)
    for key, value in written.items():
        name = key.strip().lower()
        if name in new:
            merged[name] = _merged(new[name], value, understood.get(name))
        elif name not in understood:
            merged[key] = value
    return merged
