"""Shows a review: the graph, the mistakes, and luck against skill."""

from collections.abc import Iterable, Sequence
from math import ceil

from rich.text import Text

from torreon.coach import Judge, ReviewJson, review
from torreon.coach.mistakes import MARKS, CoachMistake
from torreon.coach.reviews import ENTRIES
from torreon.language import Catalogue, Message, seat_name
from torreon.progress_bar import ProgressBar
from torreon.records import Participant, Record
from torreon.terminal.blocks import Block
from torreon.terminal.coach.figures import hedged, percent, points, tell_basis
from torreon.terminal.narrator import Narrator

# An odd count, so that one row stands for an even chance.
_ROWS_FOR_TWO, _ROWS_FOR_MORE = 9, 5
_LONG_GAME = 500
_WORST = 3
_LONGEST_NAME = 14
_VISIBLE = 0.0005


def review_with_progress(record: Record, judge: Judge, words: Catalogue) -> ReviewJson:
    """Reviews a game, with a progress bar on standard error if it is long."""
    if len(record.steps) < _LONG_GAME:
        return review(record, judge)
    with ProgressBar(words("coach.reviewing")) as bar:
        return review(record, judge, bar.show)


def show_review(
    record: Record, found: ReviewJson, judge: Judge, words: Catalogue, retry: str
) -> None:
    """Prints a review. `retry` is the command that plays on from a step, without its number."""
    narrator = Narrator(record.game, words, record.players)
    narrator.heading()
    narrator.say(record.result.message() if record.result else Message("terminal.unfinished"))
    shared = {span.seat for span in record.stand_ins}
    narrator.roster.mark_shared(shared)
    if not found["too_rough"]:
        _show_graphs(narrator, found)
    _show_mistakes(narrator, record, found, judge, retry)
    narrator.roster.mark_shared(shared)
    _show_ledgers(narrator, found, judge)
    narrator.screen.gap()
    tell_basis(narrator, judge, None, found["too_rough"])
    if judge.basis == "bounds":
        narrator.say(Message("coach.spread", gap=percent(found["spread"], ceil)))


def _heading(narrator: Narrator, title: Message) -> None:
    narrator.screen.gap()
    narrator.say(title, style="bold")


def _show_graphs(narrator: Narrator, found: ReviewJson) -> None:
    """Draws each seat's graph. With two seats one is enough, since the chances add up to 1."""
    players = len(found["seats"])
    seats, rows = ([1], _ROWS_FOR_TWO) if players == 2 else (range(1, players + 1), _ROWS_FOR_MORE)
    for seat in seats:
        chances = [row[seat - 1] for row in found["chances"]]
        marked = [one["step"] for one in found["mistakes"] if players == 2 or one["seat"] == seat]
        _heading(narrator, Message("coach.graph.of", who=seat_name(seat)))
        width, colour = narrator.screen.width, narrator.roster.colour(seat)
        narrator.screen.draw(graph(chances, marked, width, rows, colour))


def _show_mistakes(
    narrator: Narrator, record: Record, found: ReviewJson, judge: Judge, retry: str
) -> None:
    """Shows each person's worst mistakes in full, and then the rest in a line each."""
    leading: list[CoachMistake] = []
    for seat in people_in(record) or record.game.seats:
        own = [it for it in found["mistakes"] if it["seat"] == seat and not _stood_in(record, it)]
        worst = sorted(own, key=lambda mistake: -mistake["cost"])[:_WORST]
        leading += worst
        narrator.roster.mark_stand_ins([])
        _heading(narrator, Message("coach.mistakes.of", who=seat_name(seat)))
        if not worst:
            key = "coach.no_clear_mistakes" if judge.basis == "estimate" else "coach.no_mistakes"
            narrator.say(Message(key, least=percent(min(MARKS.values()))))
        for mistake in worst:
            _show_mistake(narrator, mistake, _title(narrator, found, mistake, judge))
    if leading:
        step = max(leading, key=lambda mistake: mistake["cost"])["step"]
        narrator.screen.write_whole(narrator.roster("coach.retry", command=f"{retry} {step}"))
    if others := [mistake for mistake in found["mistakes"] if mistake not in leading]:
        _heading(narrator, Message("coach.mistakes.others", count=len(others)))
    for mistake in others:
        seat, roster = mistake["seat"], narrator.roster
        roster.mark_stand_ins([seat] if _stood_in(record, mistake) else [])
        better = roster("coach.better", move=Message.from_json(mistake["better_label"]))
        lead = Text("▌ ", roster.colour(seat))
        narrator.screen.write(f"{_title(narrator, found, mistake, judge)} · {better}", lead=lead)


def people_in(record: Record) -> list[int]:
    """Lists the seats that are a person's, even if a bot stood in."""
    players = record.players or (Participant(),) * record.game.players
    return [seat for seat, player in enumerate(players, 1) if player.stand_in or not player.bot]


def _stood_in(record: Record, mistake: CoachMistake) -> bool:
    return any(span.covers(mistake["seat"], mistake["step"]) for span in record.stand_ins)


def _title(narrator: Narrator, found: ReviewJson, mistake: CoachMistake, judge: Judge) -> str:
    return narrator.roster(
        "coach.too_rough.mistake" if found["too_rough"] else "coach.mistake",
        step=mistake["step"],
        who=seat_name(mistake["seat"]),
        mark=Message(f"coach.mark.{mistake['mark']}"),
        cost=hedged(mistake["cost"], mistake["likely_error"], judge.basis),
    )


def _show_mistake(narrator: Narrator, mistake: CoachMistake, title: str) -> None:
    seat, screen, roster = mistake["seat"], narrator.screen, narrator.roster
    screen.write(title, "bold", lead=Text("▌ ", roster.colour(seat)))
    screen.write(
        roster("coach.played", move=Message.from_json(mistake["played_label"])), lead=Text("  ")
    )
    better = Message("coach.better", move=Message.from_json(mistake["better_label"]))
    screen.write(roster.say(better, Message.from_json(mistake["why"])), lead=Text("  "))
    screen.draw([Text(f"  {roster('terminal.position', position=mistake['position'])}", "dim")])
    screen.gap()


def _show_ledgers(narrator: Narrator, found: ReviewJson, judge: Judge) -> None:
    _heading(narrator, Message("coach.ledger"))
    if found["ledger_too_rough"]:
        narrator.say(Message("coach.too_rough.ledger"))
        return
    roster = narrator.roster
    ledgers = found["seats"]

    def chances_at(step: int) -> list[str]:
        figures = zip(found["chances"][step], found["likely_errors"][step], strict=True)
        return [roster.say(hedged(chance, error, judge.basis)) for chance, error in figures]

    rows = [("start", chances_at(0))]
    for entry in ENTRIES:
        changes = [ledger[entry] for ledger in ledgers]
        if entry not in ("stopping", "unexplained") or max(map(abs, changes)) >= _VISIBLE:
            rows.append((entry, [roster.say(points(change)) for change in changes]))
    if found["result"]:
        rows.append(("end", [roster.say(percent(ledger["end"])) for ledger in ledgers]))
    else:
        rows.append(("now", chances_at(-1)))
    rows.append(("decisions", [str(ledger["decisions"]) for ledger in ledgers]))

    labelled = [
        ("", roster.names),
        *((roster(f"coach.ledger.{key}"), cells) for key, cells in rows),
    ]
    narrator.screen.draw(_table(labelled, narrator))
    narrator.say(Message("coach.ledger.help"), style="dim")
    if "unexplained" in dict(rows):
        narrator.say(Message("coach.ledger.unexplained.help"), style="dim")


def _table(rows: list[tuple[str, list[str]]], narrator: Narrator) -> list[Text]:
    """Gives each seat a column. Those that do not fit go in another table below."""
    label_width = max(len(label) for label, _ in rows)
    cell_width = min(max(Text(cell).cell_len for _, cells in rows for cell in cells), _LONGEST_NAME)
    across = max((narrator.screen.width - label_width) // (cell_width + 2), 1)
    lines = []
    for first in range(0, len(rows[0][1]), across):
        for label, cells in rows:
            line = Text(label.ljust(label_width))
            for index, content in enumerate(cells[first : first + across], first):
                cell = Text(content, "" if label else f"bold {narrator.roster.colour(index + 1)}")
                cell.truncate(cell_width, overflow="ellipsis")
                cell.align("right", cell_width + 2)
                line.append(cell)
            lines.append(line)
    return lines


_AXIS = len("100 │")
_WIDEST_STEP = 4


def graph(
    chances: Sequence[float], mistakes: Iterable[int], width: int, rows: int, colour: str
) -> Block:
    """Draws the chance at the start and after each step, with a `?` under each mistake."""
    columns = min(max(width - _AXIS, 2), len(chances) * _WIDEST_STEP)
    last = len(chances) - 1
    halves = [
        round(chances[round(column * last / (columns - 1))] * rows * 2) for column in range(columns)
    ]
    labels = {rows - 1: "100", rows // 2: "50", 0: "0"}
    lines = []
    for row in reversed(range(rows)):
        blank = "·" if row == rows // 2 else " "
        cells = "".join(f"{blank}▄█"[min(max(height - 2 * row, 0), 2)] for height in halves)
        lines.append(Text.assemble((f"{labels.get(row, ''):>3} │", "dim"), (cells, colour)))

    marked = {round(step * (columns - 1) / last) for step in mistakes}
    axis = Text(f"{'└':>{_AXIS}}", "dim")
    for column in range(columns):
        axis.append(*(("?", "bold not dim") if column in marked else ("─", "")))
    return [*lines, axis, Text(f"{' ' * _AXIS}0{last:>{columns - 1}}", "dim")]
