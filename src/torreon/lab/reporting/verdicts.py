"""What one study shows, in plain words. Nothing is claimed that its interval does not bear out."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from torreon.bots import LEVELS
from torreon.bots.simple import strategies
from torreon.lab.reporting.phrases import Phrases
from torreon.lab.study import Duel, Study

Tone = Literal["good", "plain", "warning"]

# With fewer games the intervals are too rough to rest a sentence on.
FEWEST_GAMES = 30

SLIGHT_GAP = 0.1
_FAIR_GAP = 0.02
_OFTEN_UNFINISHED = 0.01
# The part of the way from an even share to winning every game.
_STRONG_SKILL = 0.3


class Verdict(NamedTuple):
    topic: str
    tone: Tone
    headline: str
    text: str
    basis: str  # The bots and the games that it rests on.

    def __str__(self) -> str:
        return f"{self.headline} {self.text} ({self.basis})"


def verdicts(study: Study, say: Phrases) -> list[Verdict]:
    if study.tally.games < FEWEST_GAMES:
        basis = say.line_up(study.match)
        return [_verdict(say, "sample.small", "warning", basis, least=str(FEWEST_GAMES))]
    return [
        *_unlearnt(study, say),
        *_unplayed(study, say),
        *_doubt(study, say),
        *_winning_habits(study, say),
        *_ending(study, say),
        *_fairness(study, say),
        *_length(study, say),
        *_skill(study.skill()[0], say),
        *_other_habits(study, say),
        _choices(study, say),
        *_comebacks(study, say),
    ]


def _verdict(say: Phrases, key: str, tone: Tone, basis: str, **params: str) -> Verdict:
    headline, text = say(f"verdict.{key}", **params), say(f"verdict.{key}.text", **params)
    return Verdict(key.partition(".")[0], tone, headline, text, basis)


def _unlearnt(study: Study, say: Phrases) -> Iterator[Verdict]:
    if not study.game.house or study.learnt:
        return
    if set(study.match.names) != {"hard"}:
        if set(study.match.names) & {*LEVELS, *strategies(study.game)} - {"hard"}:
            yield _verdict(say, "doubt.unlearnt", "warning", say.line_up(study.match))
        return
    duel = study.outplayed_by() or study.skill()[0]
    yield _verdict(say, "doubt.outplayed", "warning", say.line_up(duel.match))


def _unplayed(study: Study, say: Phrases) -> Iterator[Verdict]:
    for verb, offers in study.unplayed_verbs().items():
        key = "worthless" if study.learnt and offers >= FEWEST_GAMES else "untested"
        basis, count = say.line_up(study.match), say.number(offers)
        yield _verdict(say, f"doubt.{key}", "warning", basis, verb=verb, offers=count)


def _doubt(study: Study, say: Phrases) -> Iterator[Verdict]:
    if study.in_doubt:
        duel = study.winning_habits()[0]
        yield _verdict(say, "doubt.habit", "warning", say.line_up(duel.match), **say.sides(duel))


def _ending(study: Study, say: Phrases) -> Iterator[Verdict]:
    if unfinished := study.tally.unfinished:
        share = unfinished / study.tally.games
        yield _verdict(
            say,
            "ending.open",
            "warning" if share >= _OFTEN_UNFINISHED else "plain",
            say.line_up(study.match),
            share=say.rough_percent(share),
            rounds=say.counted("rounds", study.match.cap),
        )


def _fairness(study: Study, say: Phrases) -> Iterator[Verdict]:
    if study.tally.finished < FEWEST_GAMES:
        return
    wins, gap, basis = study.wins, study.measures["seat_gap"], say.line_up(study.match)
    if study.game.has_teams:
        yield _teams(study, say)
        return
    best, worst = wins.index(max(wins)), wins.index(min(wins))
    most, least = max(wins) / study.tally.games, min(wins) / study.tally.games
    write = (
        say.rough_percent if say.rough_percent(most) != say.rough_percent(least) else say.percent
    )
    params = {
        "best": say(f"ordinal.{best + 1}"),
        "worst": say(f"ordinal.{worst + 1}"),
        "most": write(most),
        "least": write(least),
        "bot": say.bot(study.match.names[best], study.game),
        "floor": say.number(math.floor(gap.low * 1000) / 10, 1),
        "bound": say.number(math.ceil(gap.high * 1000) / 10, 1),
    }
    felt = study.unevenness
    if study.mixed:
        verdict = _verdict(say, "fairness.mixed", "plain", basis, **params)
    elif not study.match.usual_start:
        verdict = _verdict(say, "fairness.started", "plain", basis, **params)
    elif not gap.low:
        tone: Tone = "good" if felt.high < SLIGHT_GAP else "plain"
        verdict = _verdict(say, "fairness.unshown", tone, basis, **params)
    elif felt.high < _FAIR_GAP:
        verdict = _verdict(say, "fairness.tiny", "good", basis, **params)
    elif felt.high < SLIGHT_GAP:
        verdict = _verdict(say, "fairness.slight", "plain", basis, **params)
    elif felt.low >= SLIGHT_GAP:
        verdict = _verdict(say, "fairness.clear", "warning", basis, **params)
    else:
        verdict = _verdict(say, "fairness.some", "plain", basis, **params)
    if study.exact:
        verdict = verdict._replace(text=f"{verdict.text} {exact_sentence(study.exact, say)}")
    yield verdict


def _teams(study: Study, say: Phrases) -> Verdict:
    shares = (
        f"{say.team(team)}: {say.rough_percent(wins / study.tally.games)}"
        for team, wins in zip(study.game.teams, study.team_wins, strict=True)
    )
    uneven = bool(study.measures["seat_gap"].low)
    key = "fairness.teams.uneven" if uneven else "fairness.teams.level"
    tone: Tone = "warning" if study.unevenness.low >= SLIGHT_GAP and not study.mixed else "plain"
    return _verdict(say, key, tone, say.line_up(study.match), shares="; ".join(shares))


def exact_sentence(bounds: tuple[float, float], say: Phrases) -> str:
    low, high = (say.percent(bound, 2) for bound in bounds)
    return say("exact" if bounds[0] == bounds[1] else "exact.bounds", low=low, high=high)


def _length(study: Study, say: Phrases) -> Iterator[Verdict]:
    usual, long = study.measures["minutes_median"].value, study.measures["minutes_p90"].value
    if math.isinf(usual):
        return
    yield _verdict(
        say,
        "length.open" if math.isinf(long) else "length.known",
        "plain",
        say.line_up(study.match),
        usual=say.duration(usual * 60),
        long="" if math.isinf(long) else say.duration(long * 60),
        turns=say.counted("turns", int(study.measures["turns_median"].value)),
        pace=say.as_given(study.pace),
    )


def _skill(duel: Duel, say: Phrases) -> Iterator[Verdict]:
    standing, shares = duel.standing(), duel.shares()
    if standing == "level" and not _often_ends(duel):
        return
    strong = shares["wins"].low >= duel.even_share + _STRONG_SKILL * (1 - duel.even_share)
    key = f"duel.{standing}"
    tone: Tone = "plain"
    if duel.match.names[0] == "medium" and duel.rivals == ("easy",):
        key = "skill.strong" if strong else f"skill.{standing}"
        tone = "good" if strong else "plain"
    params = _duel_params(duel, say)
    text = say("verdict.duel.text", **params) + _unfinished_remark(duel, say)
    yield Verdict("skill", tone, say(f"verdict.{key}", **params), text, say.line_up(duel.match))


def _often_ends(duel: Duel) -> bool:
    """Whether enough of a duel's games ended for a level result to mean something."""
    return duel.finished >= min(FEWEST_GAMES, duel.match.games / 2)


def _unfinished_remark(duel: Duel, say: Phrases) -> str:
    if not duel.unfinished:
        return ""
    return " " + say("verdict.duel.unfinished", **_duel_params(duel, say))


def _duel_params(duel: Duel, say: Phrases) -> dict[str, str]:
    return {
        **say.sides(duel),
        "even": say.rough_percent(duel.even_share),
        **{name: say.rough_percent(share.value) for name, share in duel.shares().items()},
    }


def _winning_habits(study: Study, say: Phrases) -> Iterator[Verdict]:
    for duel in study.winning_habits():
        won, params = duel.share_of_finished(), _duel_params(duel, say)
        params |= {"share": say.rough_percent(won.value), "span": say.span_of_shares(won)}
        key = "verdict.strategy.beats.open" if duel.unfinished else "verdict.strategy.beats.text"
        headline = say("verdict.strategy.wins", **params)
        yield Verdict("strategy", "warning", headline, say(key, **params), say.line_up(duel.match))


def _other_habits(study: Study, say: Phrases) -> Iterator[Verdict]:
    """Reports the strategy that stalls worst, or else that no strategy does any harm."""
    duels, winning = study.strategies(), study.winning_habits()
    stalling = [duel for duel in duels if _stalls(duel, study) and duel not in winning]
    telling = [duel for duel in duels if _often_ends(duel)]
    if stalling:
        duel = max(stalling, key=lambda duel: (not duel.wins, duel.unfinished))
        key = "strategy.stalls" if duel.wins else "strategy.unbeaten"
        rounds = say.counted("rounds", duel.match.cap)
        params = _duel_params(duel, say)
        yield _verdict(say, key, "warning", say.line_up(duel.match), rounds=rounds, **params)
    elif telling and not winning and study.tally.finished:
        duel = max(telling, key=lambda duel: duel.wins)
        params = _duel_params(duel, say)
        verdict = _verdict(say, "strategy.none", "good", say.line_up(duel.match), **params)
        yield verdict._replace(text=verdict.text + _unfinished_remark(duel, say))


def _stalls(duel: Duel, study: Study) -> bool:
    """Tells whether most of a duel's games do not end, in a variant where most others do."""
    return duel.shares()["unfinished"].low > 0.5 > study.measures["unfinished_share"].value


def _choices(study: Study, say: Phrases) -> Verdict:
    measures = study.measures
    wait, out = measures["longest_wait_median"].value, measures["turns_out_median"].value
    sentences = []
    if wait:
        sentences.append(say.counted("verdict.choices.wait", int(wait)))
    if out:
        time = say.duration(out * study.pace)
        sentences.append(say.counted("verdict.choices.out", int(out), time=time))
    headline = say("verdict.choices", share=say.rough_percent(measures["choice_share"].value))
    text = " ".join(sentences) or say("verdict.choices.no_wait")
    return Verdict("choices", "plain", headline, text, say.line_up(study.match))


def _comebacks(study: Study, say: Phrases) -> Iterator[Verdict]:
    # The lead is judged as in the plain game, which says little if there is a new way to win.
    if study.game.house and study.game.house.changes("winner"):
        return
    if study.tally.finished >= FEWEST_GAMES and "comebacks" in study.measures:
        yield _verdict(
            say,
            "comebacks.share",
            "plain",
            say.line_up(study.match),
            share=say.rough_percent(study.measures["comebacks"].value),
            changes=say.number(study.measures["lead_changes"].value, 1),
        )
