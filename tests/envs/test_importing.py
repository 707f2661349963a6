import subprocess
import sys


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


def test_envs_is_loaded_on_first_use_and_not_before():
    done = python(
        "import sys, torreon; from torreon import *; assert 'gymnasium' not in sys.modules;"
        "print(torreon.envs.pettingzoo_env('towers'))"
    )
    assert (done.stdout, done.stderr) == ("torreon_towers_v1\n", "")


def test_without_the_extra_one_line_says_how_to_install_it():
    done = python("import sys, torreon; sys.modules['pettingzoo'] = None; torreon.envs")
    assert done.stderr.splitlines()[-1].endswith('pip install ".[envs]"')


def test_a_program_that_registers_the_games_with_openspiel_exits_cleanly():
    done = python(
        "import pyspiel, torreon.envs.openspiel;"
        "state = pyspiel.load_game('torreon_towers(players=3)').new_initial_state();"
        "print(len(state.observation_tensor()))"
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "45\n", "")
