"""What several studies show beside each other. Overlapping intervals are never told apart."""

import math
from collections.abc import Callable, Iterator, Sequence

from torreon.lab.intervals import Estimate
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.reporting.verdicts import FEWEST_GAMES, SLIGHT_GAP, Verdict
from torreon.lab.search import Proposals
from torreon.lab.study import Study

_MOSTLY = 0.9
_MOST_NAMED = 2
_MOST_DOUBTS_NAMED = 5


def contrasts(studies: Sequence[Study], say: Phrases) -> list[Verdict]:
    studies = [study for study in studies if study.tally.games >= FEWEST_GAMES]
    if len(studies) < 2:
        return []
    # A game that nobody wins has no gap between its seats, but that does not make it fair.
    ending = [study for study in studies if study.tally.finished >= _MOSTLY * study.tally.games]
    alike = [study for study in ending if not study.mixed and study.match.usual_start]
    # Beating one rival and beating five are not on one scale.
    rivalling = ending if len({study.game.players for study in ending}) == 1 else []
    # The longest is named only if all end, since a variant that often does not is longer.
    timed = ending if len(ending) == len(studies) else []
    found = [
        _extreme("fairest", alike, lambda study: study.unevenness, min, say),
        _extreme("shortest", ending, lambda study: study.measures["minutes_median"], min, say),
        _extreme("longest", timed, lambda study: study.measures["minutes_median"], max, say),
        _extreme("skill", rivalling, lambda study: study.measures["skill_wins"], max, say),
    ]
    return [*filter(None, found), *_endless(studies, say), *_doubted(studies, say)]


def _extreme(
    topic: str,
    studies: Sequence[Study],
    measure: Callable[[Study], Estimate],
    pick: Callable[..., Study],
    say: Phrases,
) -> Verdict | None:
    if len(studies) < 2:
        return None
    best = pick(studies, key=lambda study: measure(study).value)
    level = [each for each in studies if each is not best and measure(each).overlaps(measure(best))]
    duel = best.skill()[0]
    matches = [each.skill()[0].match if topic == "skill" else each.match for each in studies]
    basis = say.line_up(duel.match if topic == "skill" else best.match, [m.games for m in matches])
    if len(level) == len(studies) - 1:
        if topic == "longest":  # The verdict on the shortest has said so.
            return None
        headline = say(f"contrast.{topic}.level")
        return Verdict(topic, "plain", headline, say("contrast.level.text"), basis)
    text = say(
        f"contrast.{topic}.text",
        **_seat_shares(best, say),
        **say.sides(duel),
        time=_typical_length(best, say),
        pace=say.as_given(best.pace),
        wins=say.rough_percent(best.measures["skill_wins"].value),
        even=say.rough_percent(duel.even_share),
    )
    hedge = say("contrast.hedge") if level else ""
    headline = say(f"contrast.{topic}", name=say.title(best.cell), hedge=hedge)
    if level:
        text += " " + say("contrast.tied", others=_named(level, say))
    return Verdict(topic, "plain", headline, text, basis)


def _typical_length(study: Study, say: Phrases) -> str:
    """Writes the median length in minutes and turns, since whole minutes may hide a difference."""
    minutes, turns = (study.measures[f"{unit}_median"].value for unit in ("minutes", "turns"))
    if math.isinf(turns):
        return say("past_cap")
    return say(
        "contrast.length", minutes=say.minutes(minutes), turns=say.counted("turns", int(turns))
    )


def _seat_shares(study: Study, say: Phrases) -> dict[str, str]:
    most, least = (say.percent(pick(study.wins) / study.tally.games) for pick in (max, min))
    return {"most": most, "least": least}


def _endless(studies: Sequence[Study], say: Phrases) -> Iterator[Verdict]:
    if endless := [study for study in studies if study.tally.unfinished]:
        worst = max(endless, key=lambda study: study.measures["unfinished_share"].value)
        text = say(
            "contrast.ending.text",
            name=say.title(worst.cell),
            share=say.rough_percent(worst.measures["unfinished_share"].value),
            rounds=say.counted("rounds", worst.match.cap),
        )
        headline = say.counted("contrast.ending", len(endless))
        yield Verdict("ending", "warning", headline, text, say.line_up(worst.match))


def _doubted(studies: Sequence[Study], say: Phrases) -> Iterator[Verdict]:
    if doubted := [study for study in studies if study.in_doubt]:
        worst = max(doubted, key=lambda study: study.winning_habits()[0].share_of_finished().low)
        duel = worst.winning_habits()[0]
        text = say(
            "contrast.doubt.text",
            name=say.title(worst.cell),
            share=say.rough_percent(duel.share_of_finished().value),
            **say.sides(duel),
        )
        names = say.listed(say("quoted", text=say.title(study.cell)) for study in doubted)
        if len(doubted) > _MOST_DOUBTS_NAMED:
            names = say.counted("variants", len(doubted))
        headline = say("contrast.doubt", names=names)
        yield Verdict("doubt", "warning", headline, text, say.line_up(duel.match))


def _named(studies: Sequence[Study], say: Phrases) -> str:
    if len(studies) > _MOST_NAMED:
        return say.counted("contrast.others", len(studies))
    return say.listed(say("quoted", text=say.title(study.cell)) for study in studies)


def against_baseline(study: Study, baseline: Study, kind: str, say: Phrases) -> str:
    """Says in one sentence how a variant differs from a baseline of that kind."""

    def change(mine: Estimate, theirs: Estimate, topic: str) -> list[str]:
        if mine.overlaps(theirs):
            return []
        return [say(f"change.{topic}.{'more' if mine.value > theirs.value else 'less'}")]

    mine, theirs = study.measures, baseline.measures
    changes = change(mine["minutes_median"], theirs["minutes_median"], "length")
    if study.tally.finished >= _MOSTLY * study.tally.games:
        changes += change(study.unevenness, baseline.unevenness, "gap")
        if study.game.players == baseline.game.players:
            changes += change(mine["skill_wins"], theirs["skill_wins"], "skill")
    changes += change(mine["unfinished_share"], theirs["unfinished_share"], "unfinished")
    name = say(f"baseline.{kind}")
    if not changes:
        return say("change.none", baseline=name)
    return say("change", baseline=name, changes=say.listed(changes))


def against_first_opinion(second: Study, first: Study, say: Phrases) -> str:
    """Writes one sentence on whether other bots bear out the figures of a variant."""
    topics = {
        f"seat_{seat}_wins": say("opinion.topic.seats", seat=seat) for seat in first.game.seats
    }
    topics["minutes_median"] = say("opinion.topic.length")
    topics["unfinished_share"] = say("opinion.topic.ending")

    def figure(study: Study, name: str) -> str:
        is_length = name == "minutes_median"
        return _typical_length(study, say) if is_length else say.percent(study.measures[name].value)

    differing = [
        say("opinion.figures", topic=topic, own=figure(second, name), first=figure(first, name))
        for name, topic in topics.items()
        if not second.measures[name].overlaps(first.measures[name])
    ]
    params = {
        "bot": say.bot(second.match.names[0], second.game),
        "first": say.bot(first.match.names[0], first.game),
        "games": say.counted("games", second.tally.games),
    }
    if differing:
        return say("opinion.differs", topics=say.listed(differing), **params)
    return say("opinion.agrees", **params)


def proposal_verdicts(proposals: Proposals, say: Phrases) -> list[Verdict]:
    found = []
    for study in proposals.studies:
        minutes, gap = study.measures["minutes_median"].value, study.measures["seat_gap"]
        fits = proposals.fits(study)
        if math.isinf(minutes):
            sentences = [say("proposal.endless")]
        else:
            sentences = [say("proposal.length", time=say.duration(minutes * 60))]
            fairness = "proposal.gap" if gap.low else "proposal.no_gap"
            sentences.append(say(fairness, **_seat_shares(study, say)))
        uneven = study.unevenness.low > SLIGHT_GAP
        if uneven:
            sentences.append(say("proposal.uneven"))
        if study.skill()[0].standing() != "better":
            sentences.append(say("verdict.skill.level"))
        if study.in_doubt:
            sentences.append(say("proposal.doubt", **say.sides(study.winning_habits()[0])))
        if not fits:
            sentences.append(say("proposal.misses"))
        found.append(
            Verdict(
                "proposal",
                "good" if fits and not uneven and not study.in_doubt else "warning",
                say.title(study.cell),
                " ".join(sentences),
                say.line_up(study.match),
            )
        )
    return found
