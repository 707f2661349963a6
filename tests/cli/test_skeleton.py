"""Help, languages, usage errors and exit statuses, which every command shares."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support.command_line import environment, spawn, torreon
from torreon import installation
from torreon.cli.commands import serve
from torreon.cli.dispatch import command_names
from torreon.errors import TorreonError


def test_help_lists_every_command():
    run = torreon("--help")
    assert run.status == 0
    assert {"play", "replay", "serve", "verify"} <= set(command_names())
    assert all(f"\n  {name} " in run.out for name in command_names())


@pytest.mark.parametrize("name", command_names())
@pytest.mark.parametrize(("language", "usage"), [("en", "Usage:"), ("es", "Uso:")])
def test_every_command_has_help_that_fits(name, language, usage):
    run = torreon(name, "--help", "--lang", language)
    assert run.status == 0
    assert run.out.startswith(f"{usage} torreon {name}")
    assert max(map(len, run.out.splitlines())) <= 80


def test_help_leaves_the_settings_to_the_rules():
    page = torreon("help", "play").out
    assert "torreon rules GAME" in page
    assert "zombie" not in page


def test_help_loads_no_heavy_library():
    script = (
        "import sys; from torreon.cli import main, dispatch\n"
        "for name in dispatch.command_names(): main([name, '--help'])\n"
        "heavy = {'numpy', 'numba', 'fastapi', 'sqlalchemy', 'reportlab', 'matplotlib'}\n"
        "sys.exit(str(heavy & set(sys.modules)) if heavy & set(sys.modules) else 0)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment())
    assert (done.returncode, done.stderr) == (0, b"")


def test_version():
    assert torreon("--version").out == f"torreon {version('torreon')}\n"


@pytest.mark.parametrize(("arguments", "port"), [((), 0), (("--port", "9"), 9)])
def test_no_command_means_serve(monkeypatch, arguments, port):
    served = []

    def command(port: int = 0):
        served.append(port)

    monkeypatch.setattr(serve, "command", command)
    assert torreon(*arguments).status == 0
    assert served == [port]


@pytest.mark.parametrize(
    "line",
    ["--lang es verify", "verify --lang es", "verify --lang=ES", "verify --lang es_MX.UTF-8"],
)
def test_lang_stands_anywhere(line):
    assert "Falta FILE." in torreon(*line.split()).err


def test_the_locale_is_the_default_language():
    assert "Falta FILE." in torreon("verify", LANGUAGE="es").err
    assert "FILE is missing." in torreon("verify", "--lang", "en", LANGUAGE="es").err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("paly", "Did you mean “play”?"),
        ("play --lang fr", "There is no language “fr”"),
        ("play --lang", "--lang needs a value"),
        ("play towers --sedd 1", "There is no option “--sedd”. Did you mean"),
        ("play towers --zzz", "There is no option “--zzz”."),
        ("play towers --seed", "--seed needs a value"),
        ("play towers --seed x", "--seed must be a whole number"),
        ("replay a b", "“b” is more than the command takes"),
        ("replay a --json=1", "--json takes no value"),
        ("replay no-such-file", "Cannot read no-such-file: no such file or folder"),
        ("replay .", "it is a folder"),
    ],
)
def test_bad_input_exits_2_with_one_line(line, cause):
    run = torreon(*line.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("serve --port 70000", "--port debe ser un número entero de 0 a 65535."),
        ("serve --expire-days x", "--expire-days debe ser un número entero de 1 a 100000."),
        ("suggest towers --minutes x", "--minutes debe ser un número."),
        ("suggest towers", "Falta --minutes."),
        ("play towers --seed -x", "--seed debe ser un número entero."),
        ("replay -- -a -b", "«-b»"),
    ],
)
def test_typers_own_checks_are_translated(line, cause):
    assert cause in torreon("--lang", "es", *line.split()).err


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(TorreonError, match=r'pip install "\.\[postgres\]"$'):
        installation.require_extra("postgres")


@pytest.mark.parametrize("arguments", [("--help",), ("play", "towers", "--seats", "easy,easy")])
def test_a_broken_pipe_is_silent(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with spawn(*arguments, stdout=writer) as process:
        os.close(writer)
        assert process.communicate()[1] == b""
    assert process.returncode == 141


def test_an_ascii_terminal_gets_the_nearest_letters(tmp_path):
    arguments = ("play", "three-towers", "--lang", "es", "--seed", 3, "--save", tmp_path / "g.json")
    with spawn(*arguments, env={"PYTHONIOENCODING": "ascii"}) as process:
        out, err = process.communicate(b"1\n\xff\xfe\n")
    assert (process.returncode, err) == (0, b"")
    assert "Navarreria> 1" in out.decode("ascii")
    assert "| 4 |" in out.decode("ascii")
