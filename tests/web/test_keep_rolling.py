"""A `PlayArea` is shown a real table's views, and its timers are run by hand."""

from torreon.table import Opening, Table, decide, open_table, view

# Answers, for each view, what the page sent unasked and a star if it showed the switch.
SHOW = """async ([views, rolling]) => {
  const { PlayArea } = pageModule("table/play-area.js");
  pageModule("storage.js").remember("rolling", rolling);
  const realTimeout = window.setTimeout;
  let timers, sent;
  window.setTimeout = (run) => void timers.push(run);
  const send = async (command) => (sent = command);
  const options = { send, ending: () => [], offersKeepRolling: true, signal: AbortSignal.abort() };
  const area = new PlayArea("three-towers", options);
  const seen = views.map((view) => {
    [timers, sent] = [[], "-"];
    area.show(view);
    timers.forEach((run) => run());
    return sent + (area.element.querySelector(".keep-rolling") ? "*" : "");
  });
  window.setTimeout = realTimeout;
  return seen.join(" ");
}"""


def views_of(commands, dice="server", **rules):
    """Real dice let the test choose the rolls. The views then say that the table rolled them."""
    opening = Opening("three-towers", rules, seats=("human", "human"), dice="real", pace="normal")
    table = Table([open_table(opening, "host")])
    views = [view(table, "host")]
    for command in commands.split(", "):
        table.apply(decide(table, "host", command))
        views.append(view(table, "host"))
    return [{**shown, "dice": dice} for shown in views]


# A five would block an empty plot. Seat 1 has a dead turn and then a choice. Seat 2 always chooses.
GAME = "roll 5, pass, roll 1, build 2a, roll 2, build 1a, roll 2, build 2a"
OFFER = {"what": "undo", "by": 2, "agreed": [2], "seconds": 20}


def test_a_seat_rolls_on_from_a_dead_turn_until_it_has_a_choice(visit):
    page = visit().page

    def unasked(views, rolling="on"):
        return page.evaluate(SHOW, [views, rolling])

    assert unasked(views_of(GAME)) == "- pass* - - roll* - - - -"
    assert unasked(views_of(GAME), "off") == "- - - - -* - - - -"
    assert unasked(views_of(GAME, "real")) == "- - - - - - - - -"
    # Under the room rule that pass is the only move, and is always made unasked.
    assert unasked(views_of(GAME, dead_ends=False), "off") == "- pass - - -* - - - -"
    assert unasked(views_of(GAME, "real", dead_ends=False)) == "- pass - - - - - - -"

    undone = views_of("roll 5, pass, roll 1, build 2a, roll 5, undo")
    assert unasked(undone) == "- pass* - - roll* pass* -"

    *earlier, to_roll = views_of("roll 5, pass, roll 1, build 2a")
    assert unasked([*earlier, {**to_roll, "offer": OFFER}]) == "- pass* - - -*"
