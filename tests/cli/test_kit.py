import pytest

from tests.kit.reading import Kit
from torreon.cli import main


def test_it_prints_the_variant_with_the_names_as_plain_text(tmp_path, capsys):
    file = tmp_path / "kit.pdf"
    names = ["--names", "<b>Ana</b> (\\) {x}, Jose\u0301 "]
    options = ["--preset", "short", "--paper", " Letter", "--black-and-white", "--lang", "es"]
    assert main(["kit", "towers", "--out", str(file), *options, *names]) == 0
    kit = Kit(file.read_bytes())
    assert kit.reader.pages[0].mediabox.width == 612
    assert kit.colours == {(0, 0, 0), (1, 1, 1)}
    assert {"<b>Ana</b> (\\) {x} A", "José C"} <= set(kit.pieces(90, 90))
    assert "más de 10 fichas" in kit.text(0)
    assert str(file) in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--names", "a" * 41], "at most 40"),
        (["--names", "a,b,c"], "3 names for 2 players"),
        (["--paper", "leter"], "“letter”"),
        (["--set", "sides=21"], "sides"),
        (["--only", "workshet"], "“worksheet”"),
        (["--only", "worksheet", "--house", "steal"], "none of those parts"),
    ],
)
def test_bad_input_is_named_and_the_old_file_is_kept(tmp_path, capsys, arguments, cause):
    file = tmp_path / "kit.pdf"
    file.write_bytes(b"old")
    assert main(["kit", "three-towers", "--lang", "en", "--out", str(file), *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert file.read_bytes() == b"old"


def test_a_missing_folder_is_named(tmp_path, capsys):
    file = tmp_path / "missing" / "kit.pdf"
    assert main(["kit", "towers", "--out", str(file)]) == 2
    assert str(file) in capsys.readouterr().err


def test_only_the_parts_asked_for_are_printed_in_the_kits_order(tmp_path):
    file, only = tmp_path / "kit.pdf", ["--only", "answers, class", "--only", "worksheet"]
    assert main(["kit", "towers", "--lang", "en", "--out", str(file), *only]) == 0
    kit = Kit(file.read_bytes())
    titles = ["In the classroom", "The whole class", "Answers for"]
    assert len(kit.pages) == 3
    assert all(kit.text(page).startswith(title) for page, title in enumerate(titles))
