import pytest

from tests.web.walker.browser import start_server


@pytest.fixture(scope="session")
def seeded(tmp_path_factory):
    with start_server(tmp_path_factory.mktemp("seeded")) as running:
        yield running
