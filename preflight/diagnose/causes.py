"""Turns the symptoms that a log has into a few ranked causes."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from preflight.diagnose.search import Seen, Sighting
from preflight.engine.findings import Evidence, Finding
from preflight.engine.rule import Rule
from preflight.engine.symptoms import KINDS, Symptom, filled
from preflight.model import Origin

LIMIT = 3
SUBJECT = "subject"  # the group that a finding of the check must mention, to be about the same fault

Certainty = Literal["confirmed", "likely", "possible"]


class Cause(NamedTuple):
    finding: Finding
    certainty: Certainty
    sightings: list[Sighting]


class _Candidate(NamedTuple):
    rule: Rule
    symptom: Symptom
    sightings: list[Sighting]  # the error, and then what `also` asked for
    details: dict[str, str]
    confirmation: Finding | None

    @property
    def line(self) -> int:
        return self.sightings[0].line

    @property
    def is_specific(self) -> bool:
        return self.symptom.kind == "specific"

    @property
    def rank(self) -> tuple[int, ...]:
        support = 2 if not self.confirmation else int(self.confirmation.severity != "error")
        return support, KINDS.index(self.symptom.kind), self.line, -len(self.details), -self.sightings[0].length


def causes(seen: Seen, rules: Iterable[Rule], checked: Sequence[Finding], log: str | None) -> list[Cause]:
    """`checked` holds what a check of the project found. `log` is the log's path, if it has one."""
    best = (min(_candidates(rule, seen, checked), key=lambda each: each.rank, default=None) for rule in rules)
    ranked = sorted(filter(None, best), key=lambda each: each.rank)
    kept = [each for each in ranked if _stands_beside(ranked[0], each)]
    return [_cause(each, _certainty(each, kept), log) for each in kept[:LIMIT]]


def _candidates(rule: Rule, seen: Seen, checked: Sequence[Finding]) -> Iterator[_Candidate]:
    for symptom in rule.about.symptoms:
        also = [seen.anywhere[pattern] for pattern in symptom.also if pattern in seen.anywhere][:1]
        for pattern in symptom.patterns if also or not symptom.also else ():
            if error := seen.among_errors.get(pattern):
                details = {name: value for each in (*also, error) for name, value in each.details.items()}
                own = (each for each in checked if each.rule == rule.id and _mentions(each, details.get(SUBJECT, "")))
                confirmation = next(own, None)
                if confirmation or symptom.kind != "ordinary":
                    yield _Candidate(rule, symptom, [error, *also], details, confirmation)


def _mentions(finding: Finding, subject: str) -> bool:
    texts = (finding.message, finding.detail, finding.fix, *(each.value for each in finding.evidence))
    return any(os.path.basename(subject).lower() in text.lower() for text in texts if text)


def _stands_beside(leader: _Candidate, other: _Candidate) -> bool:
    """Once a cause is known, a guess about another line is most often a guess about its aftermath."""
    if other.confirmation:
        return True
    if leader.confirmation:
        return other.is_specific and other.line != leader.line
    return other.is_specific or not leader.is_specific or (other.line, other.symptom.kind) == (leader.line, "usual")


def _certainty(candidate: _Candidate, kept: list[_Candidate]) -> Certainty:
    if candidate.confirmation:
        return "confirmed"
    alone = sum(each.is_specific and each.line == candidate.line for each in kept) == 1
    return "likely" if candidate.is_specific and alone else "possible"


def _cause(candidate: _Candidate, certainty: Certainty, log: str | None) -> Cause:
    rule, symptom, sightings, details, confirmation = candidate
    places = [Origin("file", log, each.line) for each in sightings]
    evidence = (
        *(Evidence("log", each.quote, place) for each, place in zip(sightings, places, strict=True)),
        *(
            Evidence(f"log.{name}", value, place)
            for each, place in zip(sightings, places, strict=True)
            for name, value in each.details.items()
        ),
    )
    if confirmation:
        return Cause(confirmation._replace(evidence=evidence + confirmation.evidence), certainty, sightings)
    message = filled(symptom.message, details) or rule.about.summary
    fix = next(filter(None, _fixes(rule, symptom, details)), None)
    if certainty == "possible":
        finding = Finding(rule.id, "warning", f"one possible cause: {message}", fix=fix, evidence=evidence)
    else:
        finding = Finding(rule.id, "error", message, fix=fix, evidence=evidence)
    return Cause(finding, certainty, sightings)


def _fixes(rule: Rule, symptom: Symptom, details: dict[str, str]) -> Iterator[str | None]:
    """The symptom's own, that of another symptom, and then one of the rule's that needs no facts."""
    yield from (filled(each.fix, details) for each in (symptom, *rule.about.symptoms))
    for fix in (fix for verdict in rule.verdicts for fix in verdict.fixes if not fix.when):
        if all(isinstance(part, str) for part in fix.text.parts):
            yield "".join(map(str, fix.text.parts)).strip()
