"""No game and no file is lost."""

import io
import json
import shlex
import signal

import pytest

from tests.records.samples import text
from tests.support.command_line import spawn, torreon
from torreon.engine import all_games
from torreon.records import load_file, read_record, verify


def steps_in(path):
    return [str(step) for step in load_file(path, read_record).steps]


class Meddler(io.StringIO):
    """Input that does something else before it gives its first line."""

    def __init__(self, lines, meddle):
        super().__init__(lines)
        self.meddle = meddle

    def readline(self, size=-1):
        if self.tell() == 0:
            self.meddle()
        return super().readline(size)


@pytest.mark.parametrize("game", all_games())
def test_a_seed_repeats_a_game_across_save_and_resume(play, game):
    play(game, "--seats", "human,easy", typed=["1"] * 400)
    unbroken = play.record
    play(game, "--seats", "human,easy", typed=["1"] * 4 + ["quit"])
    assert play.record.result is None
    assert torreon("play", "--resume", play.path, typed=["1"] * 400).status == 0
    assert play.record == unbroken


def test_a_new_seed_on_resuming_proves_only_the_later_dice(play):
    play("three-towers", typed=["1"] * 4)
    earlier = len(play.steps)
    torreon("play", "--resume", play.path, "--seed", 4, typed=["1"] * 400)
    assert verify(play.record) == sum(step.startswith("roll") for step in play.steps[earlier:])


def test_resuming_keeps_names_and_real_dice_and_allows_undo(play):
    play("three-towers", "--real-dice", "--names", "Ana,Iker", typed=["3", "a"])
    run = torreon("play", "three-towers", "--resume", play.path, typed=["undo", "undo", "2"])
    assert "Iker> undo" in run.out
    assert play.steps == ["roll 2"]


@pytest.mark.parametrize("ending", [[], ["quit"]])
def test_leaving_saves_in_the_data_folder_and_says_how_to_resume(tmp_path, ending):
    home = tmp_path / "my games"
    run = torreon("play", "towers", typed=["a", *ending], TORREON_HOME=str(home))
    [path] = (home / "games").iterdir()
    assert (run.status, steps_in(path)) == (0, ["add 1a"])
    assert shlex.split(run.out.splitlines()[-1])[-4:] == ["torreon", "play", "--resume", str(path)]


def test_games_begun_together_get_files_of_their_own(home):
    for _ in range(3):
        torreon("play", "towers")
    assert len(list((home / "games").iterdir())) == 3


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_signal_at_the_prompt_leaves_the_game_saved(home, sent, status):
    with spawn("play", "towers") as process:
        process.stdin.write(b"a\n")
        process.stdin.flush()
        assert any(b"Place 6 markers" in line for line in process.stdout)
        process.send_signal(sent)
        process.wait()
        assert (process.returncode, process.stderr.read()) == (status, b"")
    [path] = (home / "games").iterdir()
    assert steps_in(path) == ["add 1a"]


def test_an_unwritable_save_is_found_out_before_play(tmp_path):
    run = torreon("play", "towers", "--save", tmp_path / "missing" / "game.json")
    assert (run.status, run.out) == (2, "")
    assert "Cannot write" in run.err


def test_a_file_of_another_kind_is_left_alone(tmp_path):
    essay = tmp_path / "essay.txt"
    essay.write_text("My essay")
    assert torreon("play", "towers", "--save", essay).status == 2
    assert "left alone" in torreon("play", "towers", typed=[f"save {essay}"]).prose
    assert essay.read_text() == "My essay"


def test_an_earlier_game_in_the_file_is_kept_beside_it(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(text("towers.json"))
    run = torreon("play", "towers", "--save", path, typed=["a"])
    assert "game.1.json" in run.out
    assert (tmp_path / "game.1.json").read_text() == text("towers.json")
    assert steps_in(path) == ["add 1a"]


def test_save_at_the_prompt_moves_to_that_file(play, tmp_path):
    path = tmp_path / "My Game.json"
    play("towers", typed=["a", f'SAVE "{path}"', "b", f"save {path}"])
    assert (play.steps, steps_in(path)) == (["add 1a"], ["add 1a", "add 1b"])
    assert not (tmp_path / "My Game.1.json").exists()


def test_a_file_changed_meanwhile_is_left_alone(play, home):
    play("towers", typed=Meddler("a\n", lambda: play.path.write_text("theirs")))
    [spare] = (home / "games").iterdir()
    assert (play.path.read_text(), steps_in(spare)) == ("theirs", ["add 1a"])


def test_with_nowhere_to_save_play_goes_on_and_the_position_is_printed(home):
    home.write_text("in the way")
    run = torreon("play", "towers", typed=["a", "b"])
    assert run.prose.count("is not being saved") == 1
    assert (run.status, run.out.splitlines()[-1]) == (2, "Position: 2,2,1/1,1,1 1 setup:5")


def test_resuming_into_another_file_leaves_the_first(play, tmp_path):
    play("towers", typed=["a"])
    torreon("play", "--resume", play.path, "--save", tmp_path / "next.json", typed=["b"])
    assert (play.steps, steps_in(tmp_path / "next.json")) == (["add 1a"], ["add 1a", "add 1b"])


@pytest.mark.parametrize("saved_as", ["game.json", "copy.json"])
def test_resuming_keeps_the_keys_that_a_person_added(play, tmp_path, saved_as):
    play("three-towers")
    fields = json.loads(play.path.read_text())
    fields["Notes"] = {"Where": "Año nuevo", "name": [1, None]}
    fields["players"][0]["age"] = 7
    fields["rules"]["Dead-Ends"] = fields["rules"].pop("dead_ends")
    play.path.write_text(json.dumps(fields))

    path = tmp_path / saved_as
    torreon("play", "--resume", play.path, "--save", path, typed=["resign"])
    saved = json.loads(path.read_text())
    assert (saved["Notes"], saved["players"][0]["age"]) == (fields["Notes"], 7)
    assert "sitting" not in saved
    assert read_record(path.read_bytes()).result.reason == "resigned"


def test_resuming_a_finished_game_tells_it_and_keeps_its_file(play):
    play.path.write_text(text("towers.json"))
    assert "Medium bot wins!" in torreon("play", "--resume", play.path).out
    assert play.path.read_text() == text("towers.json")


@pytest.mark.parametrize(
    ("options", "cause"), [("three-towers", "a game of towers"), ("--set dice=2", "with --set")]
)
def test_resuming_cannot_change_the_game(play, options, cause):
    play("towers")
    run = torreon("play", "--resume", play.path, *options.split())
    assert run.status == 2
    assert cause in run.err
