"""Named questions about the machine. Each is answered once a run, by the machine or by a snapshot."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar, cast

from preflight.errors import Unknown
from preflight.host.background import Background, Postponed

if TYPE_CHECKING:
    from preflight.host.machine import Host

Asker = TypeVar("Asker", bound=Callable[..., Any])


class Question(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    environment: tuple[tuple[str, str | None], ...] = ()  # how the tool's differs from the user's


class Answer(NamedTuple):
    value: Any  # or the Unknown that stands in for it
    seconds: float


class Replay(Protocol):
    def answer(self, question: Question, asker: Callable[..., Any]) -> Any: ...


class Answers:
    """The memo of one run. Threads that ask the same question wait for one answer."""

    def __init__(self) -> None:
        self.replay: Replay | None = None
        self.known: dict[Question, Answer] = {}
        self.asked: dict[Question, None] = {}  # in order, and without those that only another probe asked
        self.background = Background()
        self._locks: dict[Question, threading.Lock] = {}
        self._thread = threading.local()

    def given(self) -> dict[Question, Any]:
        """What was asked and answered, in order."""
        return {question: self.known[question].value for question in self.asked if question in self.known}

    def get(self, question: Question, asker: Callable[..., Any], host: Host, slow: bool = False) -> Any:
        if not getattr(self._thread, "answering", False):
            postponing = slow and self.background.postponing
            if postponing and question not in self.asked:
                self.background.start(question, lambda: self._answer(question, asker, host))
            self.asked[question] = None
            if postponing and self.background.is_new(question):
                raise Postponed(self.background, question)
        value = (self.known.get(question) or self._answer(question, asker, host)).value
        if isinstance(value, Unknown):
            raise Unknown(*value.args)
        return value

    def _answer(self, question: Question, asker: Callable[..., Any], host: Host) -> Answer:
        with self._locks.setdefault(question, threading.Lock()):
            if question not in self.known:
                nested, self._thread.answering = getattr(self._thread, "answering", False), True
                try:
                    self.known[question] = self._work_out(question, asker, host)
                finally:
                    self._thread.answering = nested
        return self.known[question]

    def _work_out(self, question: Question, asker: Callable[..., Any], host: Host) -> Answer:
        start = time.perf_counter()
        try:
            value = self.replay.answer(question, asker) if self.replay else asker(host, *question.arguments)
        except Unknown as unknown:
            value = Unknown(*unknown.args)
        return Answer(value, time.perf_counter() - start)


def probe(name: str, *, runs: bool = True, slow: bool = False) -> Callable[[Asker], Asker]:
    """Makes `function(host, *arguments)` a question that is memoised, recorded and replayed.

    Arguments are positional, and made of text, numbers and tuples. The answer is made of those, None, Version, dicts
    and NamedTuples, and its annotation is what reads it back from a snapshot. A probe that has no answer raises
    Unknown. `runs=False` says that no tool runs, so that the environment cannot change the answer.

    `slow=True` lets it run beside others. A fact that asks it may then be abandoned at that point and started again,
    so it must leave no work half done.
    """

    def decorate(asker: Asker) -> Asker:
        @wraps(asker)
        def ask(host: Host, *arguments: Any) -> Any:
            question = Question(name, arguments, host.tool_environment if runs else ())
            return host.answers.get(question, asker, host, slow)

        return cast(Asker, ask)

    return decorate
