"""The fields by which a request names a variant."""

from typing import Any

from pydantic import Field

from torreon.engine import Game, find_game
from torreon.server.requests.models import Body


class VariantRequest(Body):
    game: str = Field(examples=["towers"])
    rules: dict[str, Any] = Field({}, examples=[{"supply": 10}])

    def variant(self) -> Game:
        return find_game(self.game)(self.rules)
