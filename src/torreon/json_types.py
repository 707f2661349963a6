"""JSON whose shape is not declared."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
