"""Evaluates rules against facts."""

from __future__ import annotations

import ast
import contextlib
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from preflight.engine import values
from preflight.engine.budget import Budget, Exhausted
from preflight.engine.expression import Expression
from preflight.engine.findings import Evidence, Finding, Unchecked
from preflight.engine.rule import SEVERITIES, Rule, Verdict
from preflight.engine.scope import Read, Scope, Unbound
from preflight.errors import InputError, Unknown
from preflight.facts.base import Facts
from preflight.host.background import Background, Postponed
from preflight.model import DEFAULT, Origin

EVIDENCE_LIMIT = 20
FINDINGS_LIMIT = 200  # of one rule
ROUNDS = 4  # in the last, a slow probe is waited for
GAP = "(unknown)"


class Match(NamedTuple):
    """A finding, with the rule and the names that gave it."""

    finding: Finding
    rule: Rule
    scope: Scope


class Undecided(NamedTuple):
    """A part of the build on which a rule could not be decided."""

    rule: Rule
    scope: Scope
    reason: str


class Outcome(NamedTuple):
    matches: list[Match]
    unchecked: list[Unchecked]
    incomplete: list[str]  # why a rule was cut short
    undecided: list[Undecided]


def evaluate(
    rules: Iterable[Rule], roots: Mapping[str, Any], background: Background | None = None, seconds: float = math.inf
) -> Outcome:
    """`seconds` is the processor time for the shipped rules."""
    shipped, own, background = Budget(seconds=seconds), Budget.for_own_rules(), background or Background()
    runs = [RuleRun(rule, shipped if rule.shipped else own, roots, list(rule.each)) for rule in rules]
    cut_short: dict[str | None, list[str]] = {}
    try:
        for rounds_left in reversed(range(ROUNDS)):
            background.next_round(postponing=rounds_left > 0)
            for run in runs:
                if not _advances(run):
                    cut_short.setdefault(run.doubt, []).append(run.rule.id)
    finally:
        background.finish()
    matches = [match for run in runs for match in run.matches.values()]
    unchecked = [Unchecked(run.rule.id, run.doubt, run.decided) for run in runs if run.doubt]
    incomplete = [
        f"the rule {first} {f'and {len(more)} more were' if more else 'was'} cut short: {reason}"
        for reason, (first, *more) in cut_short.items()
    ]
    undecided = [each for run in runs for each in run.undecided]
    return Outcome(list(_without_superseded(matches)), unchecked, incomplete, undecided)


def _advances(run: RuleRun) -> bool:
    try:
        run.advance()
    except InputError:
        raise
    except Exception as error:  # one fact's fault must not hide what the other rules find
        run.doubt = str(error) if isinstance(error, Exhausted) else fault(error)
        run.waiting.clear()
        return False
    return True


def fault(error: Exception) -> str:
    import traceback

    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"preflight failed with {type(error).__name__}: {error} ({frame.filename}:{frame.lineno})"


def _without_superseded(matches: list[Match]) -> Iterator[Match]:
    def place(match: Match) -> object:
        origin = match.finding.origin
        return (origin.file, origin.line) if origin.file else origin

    claims = {(match.rule.id, other, place(match)) for match in matches for other in match.rule.supersedes}
    # Two rules that supersede each other must not leave nothing.
    dropped = {(loser, where) for winner, loser, where in claims if (loser, winner, where) not in claims}
    return (match for match in matches if (match.rule.id, place(match)) not in dropped)


class RuleRun:
    """One rule, over every combination of its loops."""

    def __init__(self, rule: Rule, budget: Budget, names: Mapping[str, Any], loops: list[Any]) -> None:
        self.rule = rule
        self.matches: dict[tuple[str, ...], Match] = {}
        self.doubt: str | None = None
        self.undecided: list[Undecided] = []
        self.decided = False
        self._budget = budget
        self._cost = 0 if rule.shipped else _cost_of(rule)
        self.waiting = [(Scope(dict(names), {str(name): each for name, each in rule.let.items()}, budget), loops)]

    def advance(self) -> None:
        """Judges what is waiting. What meets a slow probe waits again."""
        if self.waiting:
            with self._budget.time.watching():
                self._visit_waiting()

    def _visit_waiting(self) -> None:
        due, self.waiting = self.waiting, []
        for scope, loops in due:
            self._visit(scope, loops)

    def _visit(self, scope: Scope, loops: list[Any]) -> None:
        self._budget.spend(self._cost)
        try:
            if not loops:
                self._judge(scope)
            elif not self._ruled_out(scope, loops):
                members = self.rule.each[loops[0]](scope)
                self.decided |= not values.truth(members)
                for member in values.stream(members):
                    if isinstance(member, Unknown):
                        raise member
                    self._visit(scope.bind(loops[0], member), loops[1:])
        except Unknown as unknown:
            self.doubt = self.doubt or str(unknown)
            self.undecided.append(Undecided(self.rule, scope, str(unknown)))
        except Postponed:
            self.waiting.append((scope, loops))

    def _ruled_out(self, scope: Scope, loops: list[Any]) -> bool:
        """Whether the condition fails before it comes to a name of the inner loops, which then need not run."""
        when = self.rule.when
        with contextlib.suppress(Unbound, Unknown):
            if when and when.first_name not in loops and not when.holds(scope):
                self.decided = True
                return True
        return False

    def _key(self, scope: Scope) -> tuple[str, ...]:
        return tuple(_printed(each, scope) for each in self.rule.once_per)

    def _is_said_already(self, scope: Scope) -> bool:
        """A shipped rule may ask a tool about each target, although one error stands for them all."""
        if not (self.matches and self.rule.once_per and self.rule.shipped):
            return False
        earlier = self.matches.get(self._key(scope))
        return earlier is not None and earlier.finding.severity == "error"

    def _judge(self, scope: Scope) -> None:
        if not self._is_said_already(scope) and (verdict := self._verdict(scope)):
            key = self._key(scope) or (verdict.message.fill(scope, GAP),)
            earlier = self.matches.get(key)
            graver = earlier and SEVERITIES.index(verdict.severity) < SEVERITIES.index(earlier.finding.severity)
            room = len(self.matches) < FINDINGS_LIMIT or (verdict.severity == "error" and not self._has_error())
            if graver or (not earlier and room):
                self.matches[key] = Match(self._finding(verdict, scope), self.rule, scope)
        self.decided = True

    def _has_error(self) -> bool:
        return any(match.finding.severity == "error" for match in self.matches.values())

    def _verdict(self, scope: Scope) -> Verdict | None:
        if self.rule.when and not self.rule.when.holds(scope):
            return None
        doubt = None
        for verdict in self.rule.verdicts:
            try:
                if not verdict.when or verdict.when.holds(scope):
                    return verdict
            except Unknown as unknown:
                doubt = doubt or unknown
        if doubt:
            raise doubt
        return None

    def _finding(self, verdict: Verdict, scope: Scope) -> Finding:
        witness = scope.recording()
        self._verdict(witness)
        message = verdict.message.fill(witness, GAP)
        detail, place = None, None
        with contextlib.suppress(Unknown):
            detail = verdict.detail.fill(scope) if verdict.detail else None
        with contextlib.suppress(Unknown):
            place = self.rule.at(scope) if self.rule.at else None
        reads = [*(Read(ast.Name(name), None, scope.names[name]) for name in self.rule.each), *(witness.reads or ())]
        evidence = tuple(dict.fromkeys(map(_evidence, reads[: 5 * EVIDENCE_LIMIT])))[:EVIDENCE_LIMIT]
        return Finding(self.rule.id, verdict.severity, message, detail, _fix(verdict, scope), _origin(place), evidence)


def _cost_of(rule: Rule) -> int:
    """The steps of one round of a rule's loops, judged by the length of what may be evaluated in it."""
    parts = [rule.when, *rule.let.values(), *rule.each.values(), *rule.once_per]
    wording = [part for verdict in rule.verdicts for part in (verdict.when, verdict.message)]
    return 40 + sum(len(part.source) for part in (*parts, *wording) if part)


def _printed(expression: Expression, scope: Scope) -> str:
    try:
        return values.show(expression(scope))
    except Unknown:
        return GAP


def _fix(verdict: Verdict, scope: Scope) -> str | None:
    for fix in verdict.fixes:
        with contextlib.suppress(Unknown):
            if not fix.when or fix.when.holds(scope):
                return fix.text.fill(scope)
    return None


def _origin(thing: Any) -> Origin:
    with contextlib.suppress(Unknown):
        if isinstance(thing, Facts):
            return thing.origin
    return DEFAULT


def _evidence(read: Read) -> Evidence:
    try:
        value = values.show(read.value)
    except Unknown:
        value = GAP
    return Evidence(ast.unparse(read.node), value, _origin(read.value if isinstance(read.value, Facts) else read.owner))
