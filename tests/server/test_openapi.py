"""Schemathesis looks for a 500, and for answers that differ from the OpenAPI description."""

import os
import subprocess
import sys

import pytest

from tests.support.client import open_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "12")


def test_no_request_gets_a_server_error(tmp_path):
    roomy = ["--limit=commands=100000", "--limit=wrong-codes=100000"]
    with Server(tmp_path, *roomy, "--limit=solve-mb=1") as server:
        # Random ids and tokens would all be refused at once, so it gets a real table and seat.
        host = open_table(server, "towers", ["human", "open", "open"])
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ntable_id = "{host.id}"\n')
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
            *("--checks", "not_a_server_error,response_schema_conformance"),
            *("--phases", os.environ.get("FUZZ_PHASES", "examples,fuzzing")),
            *("--max-examples", EXAMPLES, "--generation-deterministic"),
            *("--header", f"Authorization: Bearer {host.token}"),
            *("--suppress-health-check", "all", "--request-timeout", "60", "--no-color"),
        ]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        print(run.stdout, run.stderr)
        assert run.returncode == 0
        assert "Traceback" not in server.output()
