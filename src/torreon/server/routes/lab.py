"""The lab, for the game's page. Only our own bots play, and each request has a budget.

An answer is a stream of JSON lines: any number of `{"progress": share}`, and then `{"answer": ...}`
or `{"refused": ...}`. Closing it cancels the work, so no process has to know another's jobs.
"""

import asyncio
import pickle
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi.responses import StreamingResponse
from pydantic import AfterValidator, Field

from torreon.engine import Game
from torreon.engine.settings import find_name
from torreon.errors import TorreonError
from torreon.installation import require_extra
from torreon.json_types import Json
from torreon.language import LANGUAGES, Message
from torreon.server.errors import RefusalError, error_body
from torreon.server.requests.context import TheRegistry, api_router
from torreon.server.requests.models import VariantRequest
from torreon.server.wire import encode
from torreon.server.workers.pool import Worker
from torreon.server.workers.solves import Solves
from torreon.solutions.forecast import is_quick

MOST_GAMES = 100_000
MOST_MINUTES = 30
TEST_SECONDS = 15
OPINION_SECONDS = 30
SEARCH_SECONDS = 60

_SEARCH_GAMES = 6000
_SOLVE_WAIT_SECONDS = 20
_NEWS_SECONDS = 0.5
# By the clock. In a large variant one game of `hard` can outlast the whole budget.
_OPINION_SLICE_SECONDS = 90

# The shape of the answers follows the page, so these routes are no part of the public interface.
router = api_router("/lab", include_in_schema=False)

# Trials take turns a slice at a time, so a whole class can start theirs together.
# A slice is left to end: killing its process would make the others wait for a new one.
_trials = Worker(at_once=1, waiting=39, grace=60)
_opinions = Worker(at_once=1, waiting=7, grace=5)
_searches = Worker(at_once=2, waiting=4)


class Question(VariantRequest):
    lang: Annotated[str, AfterValidator(lambda code: find_name("language", code, LANGUAGES))] = "en"
    pace: int | None = Field(None, ge=1, le=600)

    def variant(self) -> Game:
        require_extra("lab")
        return super().variant()


class TrialRequest(Question):
    bot: Literal["random", "gentle", "easy", "medium"] = "medium"
    games: int = Field(10_000, ge=1, le=MOST_GAMES)
    head_start: list[int] | None = Field(None, max_length=8)

    def variant(self) -> Game:
        game = super().variant()
        game.first_position(head_start=self.head_start)
        return game


class OpinionRequest(TrialRequest):
    habits: list[str] = Field([], max_length=16)


class SearchRequest(Question):
    minutes: int = Field(ge=1, le=MOST_MINUTES)


@router.post("/test")
async def try_variant(question: TrialRequest, registry: TheRegistry) -> StreamingResponse:
    return _streamed(_trial_events(question, question.variant(), registry.solves))


@router.post("/opinion")
async def ask_hard(question: OpinionRequest, registry: TheRegistry) -> StreamingResponse:
    return _streamed(_opinion_events(question, question.variant(), registry.solves))


@router.post("/search")
async def search_variants(question: SearchRequest) -> StreamingResponse:
    question.variant()
    return _streamed(_search_events(question))


async def _trial_events(question: TrialRequest, game: Game, solves: Solves) -> AsyncIterator[Json]:
    yield {"progress": 0}
    # The test is worth having without the exact figure, which the server's limits may refuse.
    with suppress(TorreonError, TimeoutError):
        async with asyncio.timeout(_SOLVE_WAIT_SECONDS):
            if is_quick(game):
                await solves.ready(game)
    trial, answer = b"", None
    while answer is None:
        trial, progress, answer = await _trials.in_process(_advance, question, trial)
        yield {"progress": progress} if answer is None else {"answer": answer}


async def _opinion_events(
    question: OpinionRequest, game: Game, solves: Solves
) -> AsyncIterator[Json]:
    yield {"progress": 0}
    while job := await solves.learn(game):
        yield {"progress": job.share}
        await asyncio.sleep(_NEWS_SECONDS)
    trial, answer = b"", None
    while answer is None:
        try:
            async with asyncio.timeout(_OPINION_SLICE_SECONDS):
                trial, progress, answer = await _opinions.in_process(_advance, question, trial)
        except TimeoutError:
            raise TorreonError(Message("lab.opinion.too_slow")) from None
        except RefusalError as error:
            if error.status != HTTPStatus.TOO_MANY_REQUESTS:
                raise
            # The queue's own words promise a place in a moment.
            raise TorreonError(Message("lab.opinion.busy")) from None
        yield {"progress": progress} if answer is None else {"answer": answer}


async def _search_events(question: SearchRequest) -> AsyncIterator[Json]:
    yield {"progress": 0}
    yield {"answer": await _searches.in_process(_search, question)}


def _streamed(events: AsyncIterator[Json]) -> StreamingResponse:
    async def lines() -> AsyncIterator[bytes]:
        try:
            async for event in events:
                yield encode(event) + b"\n"
        except TorreonError as error:
            yield encode({"refused": error_body(error)}) + b"\n"

    # The header asks a proxy to pass on each line as it comes.
    return StreamingResponse(lines(), 200, {"X-Accel-Buffering": "no"}, "application/x-ndjson")


# These run in a worker process. The server itself never loads NumPy, so it holds a trial pickled.


def _advance(question: TrialRequest, pickled: bytes) -> tuple[bytes, float, Json | None]:
    from torreon.lab.plan import Plan
    from torreon.lab.reporting.answers import opinion_answer, trial_answer
    from torreon.lab.reporting.phrases import Phrases
    from torreon.lab.trial import Trial, beside_standard, opinion_matches

    game = question.variant()
    plan = Plan(question.bot, question.games, head_start=question.head_start, pace=question.pace)
    if pickled:
        trial = pickle.loads(pickled)
    elif isinstance(question, OpinionRequest):
        trial = Trial(plan, opinion_matches(plan, game, question.habits), OPINION_SECONDS)
    else:
        trial = Trial(plan, beside_standard(plan, game), TEST_SECONDS)
    trial.advance()
    word = opinion_answer if isinstance(question, OpinionRequest) else trial_answer
    answer = word(trial, Phrases(question.lang)) if trial.progress == 1 else None
    return pickle.dumps(trial), trial.progress, answer


def _search(question: SearchRequest) -> Json:
    from torreon.lab.plan import Plan
    from torreon.lab.questions import open_lab
    from torreon.lab.reporting.answers import search_answer

    deadline = time.process_time() + SEARCH_SECONDS

    def keep_to_budget(share: float) -> None:
        if time.process_time() > deadline:
            raise TorreonError(Message("lab.error.too_slow"))

    game = question.variant()
    plan = Plan(games=_SEARCH_GAMES, pace=question.pace, workers=1, lang=question.lang)
    with open_lab(plan) as lab:
        report = lab.suggest(type(game), game.changes(), question.minutes, keep_to_budget)
    return search_answer(report)
