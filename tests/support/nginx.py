"""A real nginx on a free loopback port, set up as docs/hosting.md says."""

import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.postgres import free_port
from tests.support.server import PATIENCE, Server, wait_for

_DOCS = Path(__file__).parents[2] / "docs" / "hosting.md"
_BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
CREDENTIALS = {"username": "ane", "password": "open sesame"}


@contextmanager
def behind_nginx(folder, *arguments, without=None, password=False):
    """Yields the proxy's `url` and its `server`. `without` drops the lines that hold that text."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if program is None:
        pytest.skip("nginx is not installed")
    port = free_port()
    url = f"http://127.0.0.1:{port}/towers"
    advice = _DOCS.read_text(encoding="utf-8").partition("```nginx")[2].partition("```")[0]
    location = "\n".join(line for line in advice.splitlines() if not without or without not in line)
    (folder / "users").write_text("{username}:{{PLAIN}}{password}\n".format(**CREDENTIALS))
    with Server(folder / "home", "--public-url", url, *arguments) as server:
        (folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off;
                {" ".join(f"{kind}_temp_path {kind};" for kind in _BUFFERS)}
                server {{
                    listen 127.0.0.1:{port};
                    auth_basic {"Towers" if password else "off"}; auth_basic_user_file users;
                    {location.replace("http://127.0.0.1:8423", server.url)}
                }}
            }}""")
        nginx = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        try:
            wait_for(lambda: _is_listening(nginx, port), "nginx to start")
            yield SimpleNamespace(url=url, server=server)
        finally:
            nginx.terminate()
            nginx.wait(PATIENCE)


def _is_listening(nginx, port):
    assert nginx.poll() is None, "nginx ended"
    with socket.socket() as trial:
        return trial.connect_ex(("127.0.0.1", port)) == 0
