"""Tries the rules' candidates until the build is clear, or the budget is spent."""

from __future__ import annotations

import contextlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from preflight.engine.budget import Exhausted
from preflight.engine.candidates import Change
from preflight.engine.evaluate import Match, Undecided
from preflight.engine.findings import Remedy
from preflight.errors import Unknown
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.invocation import Invocation
from preflight.remedy.draft import Draft, Editor

CHECKS = 24
SECONDS = 8.0  # or twice the first check, if that is more; no check begins later
_WAYS = 3  # to make one change, such as a -D and then an edit
_LONG_SHOTS = 2  # tries at clearing the errors of a rule without remedies by those of another
_ROUNDS = 6  # of one candidate's loops


class State(NamedTuple):
    """What one check made of a draft."""

    roots: Roots
    errors: list[Match]
    warnings: Counter[str]  # by rule
    undecided: list[Undecided]
    complete: bool


class Search:
    def __init__(self, host: Host, invocation: Invocation, check: Callable[[Draft], State], seconds: float) -> None:
        self._host, self._invocation, self._command, self._check = host, invocation, invocation.command, check
        self._deadline = time.monotonic() + max(SECONDS, 2 * seconds)
        self._tried: set[object] = set()

    def remedy(self, blocked: State) -> Remedy | None:
        """Goes on at once from a draft that leaves fewer errors, and from the others only when all else is tried."""
        editor = self._editor(blocked)
        start = editor.first_draft(self._command)
        if start.command == self._command:
            self._tried.add(start.key)
        pending = [(blocked, [blocked], self._tries(blocked, start))]
        while pending and len(self._tried) <= CHECKS and time.monotonic() < self._deadline:
            state, path, drafts = pending[0]
            draft = next(drafts, None)
            if draft is None:
                del pending[0]
            elif draft.key not in self._tried:
                self._tried.add(draft.key)
                new = self._check(draft)
                if not new.complete or not _keeps_the_build(blocked, new):
                    continue
                if not all(match.rule.remedies for match in new.errors):
                    continue
                if new.errors:
                    closer = len(new.errors) < len(state.errors)
                    pending.insert(0 if closer else len(pending), (new, [*path, new], self._drafts(new, draft)))
                elif _is_cleared(path, new):
                    return editor.finish(draft, self._command)
        return None

    def _editor(self, state: State) -> Editor:
        """Each brings its build system's reader with it, so only the one that is needed is imported."""
        if self._invocation.system == "bazel":
            from preflight.remedy.bazel import BazelEditor

            return BazelEditor(self._host, state.roots)
        from preflight.remedy.cmake import CMakeEditor
        from preflight.remedy.pip import PipEditor

        return (PipEditor if self._invocation.through_pip else CMakeEditor)(self._host, state.roots)

    def _tries(self, blocked: State, start: Draft) -> Iterator[Draft]:
        """One cause may give two errors, as a low standard does. More often the other stays, and tries take time."""
        drafts = self._drafts(blocked, start)
        return drafts if all(match.rule.remedies for match in blocked.errors) else islice(drafts, _LONG_SHOTS)

    def _drafts(self, state: State, draft: Draft) -> Iterator[Draft]:
        """The errors of one rule are treated alike, in one draft."""
        editor, rules = self._editor(state), dict.fromkeys(match.rule for match in state.errors)
        for rule in rules:
            errors = [match for match in state.errors if match.rule is rule]
            for index in range(len(rule.remedies)):
                offers = [offer for match in errors[:CHECKS] if (offer := _changes(match, index))]
                for turn in range(max(map(len, offers), default=0)):
                    changes = [offer[min(turn, len(offer) - 1)] for offer in offers]
                    for way in range(_WAYS):
                        changed = draft
                        for change in changes:
                            changed = _made(editor, change, way, changed)
                        yield changed


def _changes(match: Match, index: int) -> list[Change]:
    found: list[Change] = []

    def gather() -> None:
        for change in match.rule.remedies[index].changes(match.scope):
            found.append(change)
            if len(found) == _ROUNDS:
                return

    with contextlib.suppress(Exhausted), match.scope.budget.time.watching():
        gather()
    return found


def _made(editor: Editor, change: Change, way: int, draft: Draft) -> Draft:
    """The draft with the whole change, or as it was if some part cannot be made."""
    tools = {*change.compiler, *([""] if change.program else [])}
    if tools & draft.switched:  # the other choices of a tool are tried beside the first, and not after it
        return draft
    changed = draft._replace(switched=draft.switched | tools)
    try:
        for step in editor.steps(change):
            ways = list({each.key: each for each in step(changed)}.values())
            if not ways:
                return draft
            changed = ways[min(way, len(ways) - 1)]
    except Unknown:
        return draft
    return changed


def _keeps_the_build(before: State, after: State) -> bool:
    """No target and no language that was asked for has gone."""
    old, new = before.roots.context.build, after.roots.context.build
    built = {target.name for target in new.targets if target.built}
    return all(target.name in built for target in old.targets if target.built) and {*old.languages} <= {*new.languages}


def _is_cleared(path: list[State], after: State) -> bool:
    """No error has merely become a warning, or a question that cannot be answered."""
    erring = {part for state in path for match in state.errors for part in ((match.rule.id,), _part(match))}
    known_doubts = {(_part(each), each.reason) for each in path[0].undecided}
    doubts = {(_part(each), each.reason) for each in after.undecided if _part(each) in erring}
    return after.warnings <= path[0].warnings and doubts <= known_doubts


def _part(judged: Match | Undecided) -> tuple[str, ...]:
    """The rule, and the member of its outermost loop if that was entered: most often a target."""
    outermost = [name for name in judged.rule.each if name in judged.scope.names][:1]
    return judged.rule.id, *(str(judged.scope.names[name]) for name in outermost)
