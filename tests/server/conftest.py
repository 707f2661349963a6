import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that neither stop it nor change its options."""
    with Server(tmp_path_factory.mktemp("home")) as running:
        yield running
