"""The names that releases have documented still exist, and the manual still shows them."""

import re
from pathlib import Path

import gymnasium
import pyspiel
from sqlalchemy import create_engine

import torreon
import torreon.envs.openspiel
from torreon.cli.dispatch import command_names
from torreon.games.three_towers.house.built_in import Steal
from torreon.house import three_towers, towers
from torreon.server.app import create_app
from torreon.server.options import Options
from torreon.server.routes import routers

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"
MANUAL = "".join(
    page.read_text("utf-8")
    for page in DOCS.glob("*.md")
    if page.stem not in ("architecture", "benchmarks")
)


def listed_names():
    rows = (line.split(": ") for line in (HERE / "public-names.txt").read_text().splitlines())
    return {(owner, name) for owner, names in rows for name in names.split()}


def house_rule_owners():
    building = torreon.load("three-towers", house="steal").start().after("roll 1")
    fighting = torreon.load("towers", house="plunder").start()
    return {
        "torreon.house.three_towers": three_towers,
        "torreon.house.towers": towers,
        "a house rule": Steal(building.game),
        "a house rule of The Three Towers": three_towers.Rule,
        "a house rule of Towers": towers.Rule,
        "a house rule's state": building,
        "a house rule's state in The Three Towers": building,
        "a house rule's state in Towers": fighting,
        "a tower": building.tower(building.places(1)[0]),
        "a die": building.hand,
        "a place": building.places(1)[0],
        "a roll": building.game.read_step("roll 1"),
    }


def owners():
    """An example of each thing whose names are listed."""
    game = torreon.load("three-towers", towers=1)
    grade = torreon.envs.grade("random", game, games=4)
    pettingzoo, solo = torreon.envs.pettingzoo_env(game), torreon.envs.gymnasium_env(game)
    pettingzoo.reset(seed=1)
    solo.reset(seed=1)
    return {
        "torreon": torreon,
        "torreon.envs": torreon.envs,
        "torreon.envs.openspiel": torreon.envs.openspiel,
        **house_rule_owners(),
        "a game": game,
        "a state": game.start(),
        "a state of The Three Towers": game.start(),
        "a state of Towers": torreon.load("towers").start(),
        "a move": game.start().after("roll 1").moves()[0],
        "a bot": torreon.bot("easy", game),
        "a solution": torreon.solve(game),
        "a forecast": torreon.forecast(game),
        "a PettingZoo environment": pettingzoo,
        "a Gymnasium environment": solo,
        "an OpenSpiel state": pyspiel.load_game("torreon_towers").new_initial_state(),
        "an encoding": torreon.envs.encoding(game),
        "a grade": grade,
        "a grade's figure": grade.score,
        "a grade's mistake": grade.worst[0],
    }


def test_every_python_name_exists():
    examples, listed = owners(), listed_names()
    assert {owner for owner, _ in listed} == set(examples)
    assert [(owner, name) for owner, name in listed if not hasattr(examples[owner], name)] == []


def test_the_manual_shows_every_name():
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", MANUAL, re.DOTALL))
    assert {name for _, name in listed_names()} - set(re.findall(r"\w+", code)) == set()


def test_every_exported_name_is_listed():
    modules = three_towers, towers, torreon, torreon.envs
    exported = {(module.__name__, name) for module in modules for name in module.__all__}
    assert exported - listed_names() == set()


def test_the_environments_are_registered_under_the_listed_names():
    registered = [*gymnasium.registry, *pyspiel.registered_names()]
    ours = {name for name in registered if name.startswith("torreon")}
    assert set(re.findall(r"`(torreon[/_].+?)`", MANUAL)) == ours


def test_the_commands_are_those_listed():
    assert set(re.findall(r"(?m)(?:^|`)torreon ([a-z]+)", MANUAL)) == set(command_names())


def test_every_route_exists():
    app = create_app(create_engine("sqlite://"), Options())
    served = {("GET", app.openapi_url)}
    for route in (route for router in routers() for route in router.routes):
        path = route.path.replace("{table_id}", "ID").replace("{code}", "CODE")
        served |= {(method, path) for method in getattr(route, "methods", ["WebSocket"])}
    listed = set(re.findall(r"`(GET|POST) (/\S+)`", MANUAL))
    assert listed
    listed.add(("WebSocket", "/api/tables/ID/socket"))
    assert listed - served == set()
