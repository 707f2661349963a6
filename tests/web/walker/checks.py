"""What must hold after every press. Each check takes what was seen, and yields the faults."""

import re

RAW_VALUE = re.compile(r"\b(undefined|null|NaN)\b|\[object \w+\]|\{\w+\}")
_CHANGED_BY_A_STEP = ("position", "steps", "winner")


def faults_in(seen):
    checks = [page_works, page_fits]
    if seen["stage"]:
        checks += [players_agree, places_agree, turn_agrees]
    return list(dict.fromkeys(fault for check in checks for fault in check(seen)))


def page_works(seen):
    yield from (f"page error: {error}" for error in seen["errors"])
    yield from (f"stuck: still waiting for {what}" for what in seen["awaited"])
    if not seen["controls"]:
        yield "nothing to do: the page has no control"
    if raw := RAW_VALUE.search(seen["text"]):
        yield f"raw value: the page says “{raw[0]}”"


def page_fits(seen):
    return seen["layout"]


def players_agree(seen):
    titles, burghs = seen["stage"]["titles"], seen["stage"]["burghs"]
    names = [burgh["name"] for burgh in burghs]
    if len(names) != len(titles) or any(a not in b for a, b in zip(titles, names, strict=True)):
        yield f"disagrees: the board names {names}, and the table {titles}"
    if len(set(titles)) < len(titles):
        yield f"alike: two players have one name in {titles}"


def places_agree(seen):
    view, shown = seen["view"], {place["place"]: place for place in seen["stage"]["places"]}
    places = list(_places_in(view["board"]))
    if list(shown) != [place["place"] for place in places]:
        yield f"disagrees: the board has the places {list(shown)}"
        return
    if not view["turn"] and any(place["legal"] for place in shown.values()):
        yield "disagrees: a place is offered out of turn"
    if any(place["chosen"] for place in shown.values()):
        return  # The board shows a move that is not made yet.
    for place in places:
        text = shown[place["place"]]["text"]
        if not all(str(number) in text for number in _numbers_on(place)):
            yield f"disagrees: {place['place']} holds {_numbers_on(place)} and says “{text}”"


def turn_agrees(seen):
    view, stage = seen["view"], seen["stage"]
    if view["ending"]:
        if stage["ending"] not in stage["text"]:
            yield f"disagrees: the page does not say “{stage['ending']}”"
    elif not view["waiting"]:
        moving = [seat for seat, burgh in enumerate(stage["burghs"], 1) if burgh["moving"]]
        if moving != [view["seat"]]:
            yield f"disagrees: it is the turn of seat {view['seat']}, and {moving} are marked"
    offered = stage["controls"] > len(stage["places"]) or any(p["legal"] for p in stage["places"])
    if view["turn"] and not offered:
        yield "nothing to do: it is this device's turn, and no move is offered"


def reopened_faults(before, after):
    """Compares the views of a table and of its record, opened again."""
    if after is None:
        return ["reopened: the record did not open"]
    old, new = _lasting_facts(before), _lasting_facts(after)
    if not before["result"] and after["steps"] > before["steps"]:
        # A bot's step or a forced one was due, and the new table has made it.
        old = {key: fact for key, fact in old.items() if key not in _CHANGED_BY_A_STEP}
    return [
        f"reopened: {key} was {old[key]}, and is {new[key]}" for key in old if old[key] != new[key]
    ]


def _lasting_facts(view):
    facts = {key: view[key] for key in ("game", "rules", "position", "steps", "winner", "dice")}
    return {**facts, "players": [(player["burgh"], player["name"]) for player in view["players"]]}


def _places_in(board):
    for burgh in board["burghs"]:
        for row in burgh.values():
            if isinstance(row, list):
                yield from (item for item in row if isinstance(item, dict) and "place" in item)


def _numbers_on(place):
    """A plot's dice, or a tower's markers."""
    numbers = [die["value"] for die in place.get("dice", [])] + [place.get("markers", 0)]
    return [number for number in numbers if number]
