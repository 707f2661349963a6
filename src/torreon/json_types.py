"""JSON whose shape is not declared."""

import json
from hashlib import sha256
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


def json_digest(fields: object) -> str:
    return sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()
