import sys

import pytest

from torreon.engine.house import registry


@pytest.fixture(autouse=True)
def forget_added_rules(monkeypatch):
    """A process remembers the rules that it has loaded, and other tests would be offered them."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    registry._added.clear()
