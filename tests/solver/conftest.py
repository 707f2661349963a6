import pytest

import torreon


@pytest.fixture(scope="session")
def solve(tmp_path_factory):
    """`torreon.solve` with one cache for all the tests that only read a solution."""
    home = tmp_path_factory.mktemp("solved")

    def solve_once(game):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TORREON_HOME", str(home))
            return torreon.solve(game)

    return solve_once
