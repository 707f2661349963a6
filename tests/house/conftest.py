import pytest

from torreon.engine.house import registry


@pytest.fixture(autouse=True)
def forget_added_rules():
    """A process remembers the rules that it has loaded, and other tests would be offered them."""
    yield
    registry._added.clear()
