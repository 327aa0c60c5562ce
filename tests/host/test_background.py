"""Slow probes run side by side."""

import os
import shutil
import threading
import time

import pytest

from preflight.engine.evaluate import evaluate
from preflight.engine.rule import Rule
from preflight.facts.base import Facts, fact
from preflight.host import Host, background, probe

RULE = Rule("r.yaml", "{summary: s, each: {job: jobs}, when: job.answer, severity: note, message: '{job.answer}'}")


class Job(Facts):
    def __init__(self, work):
        self._work = work

    @fact
    def answer(self):
        return self._work()


def messages(host, *works):
    outcome = evaluate([RULE], {"jobs": [Job(work) for work in works]}, host.answers.background)
    assert outcome.incomplete == []
    return [match.finding.message for match in outcome.matches]


def test_two_probes_meet_and_each_runs_once(monkeypatch):
    monkeypatch.setattr(background, "WORKERS", 2)
    host, meeting, calls = Host.current(), threading.Barrier(2), []

    @probe("test.meet", slow=True)
    def meet(host, name):
        calls.append(name)
        meeting.wait(20)
        return name

    assert messages(host, *(lambda name=name: meet(host, name) for name in "aba")) == ["a", "b"]
    assert sorted(calls) == ["a", "b"]


def test_a_long_chain_of_questions_ends():
    host = Host.current()
    step = probe("test.step", slow=True)(lambda host, number: number + 1)
    assert messages(host, lambda: sum(step(host, number) for number in range(10))) == ["55"]


def test_an_interrupt_ends_the_tools_in_the_background(tmp_path):
    host, pid = Host.current(), tmp_path / "pid"
    command = [shutil.which("sh"), "-c", f"echo $$ > '{pid}'; exec sleep 60"]
    hang = probe("test.hang", slow=True)(lambda host: host.run(command, "sh", time_limit=60))

    def interrupt():
        while not (pid.exists() and pid.read_text()):
            time.sleep(0.01)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        messages(host, lambda: hang(host), interrupt)
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)
