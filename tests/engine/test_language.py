"""Expressions, and how a rule turns into findings."""

import re
import textwrap

import pytest

from preflight.engine import budget, values
from preflight.engine.budget import Budget
from preflight.engine.documents import Text
from preflight.engine.evaluate import evaluate
from preflight.engine.expression import Expression, Template
from preflight.engine.rule import Rule
from preflight.engine.scope import Scope
from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial, Value, fact, fact_function
from preflight.model import OPAQUE, Origin, Word
from preflight.version import Version

UNKNOWN = "unknown"


def flag(text, line=1):
    return Value(Word(text, Origin("file", "/p/CMakeLists.txt", line)))


class Thing(Facts):
    @fact
    def broken(self):
        return 1 // 0

    @fact_function
    def doubled(self, text: str):
        return text * 2

    @fact_function
    def searches(self, text: str, pattern: str):
        return re.search(pattern, text) is not None


NAMES = {
    "u": Unknown("it is hidden"),
    "nothing": None,
    "v": Version("10.2"),
    "some": Partial(["a", "b"], "more may come"),
    "few": Partial([], "more may come"),
    "flags": [flag("-O2"), flag(OPAQUE, 2), flag("-g", 3)],
    "thing": Thing(),
}


def value_of(source):
    try:
        return Expression(Text(source))(Scope(dict(NAMES), {}, Budget()))
    except Unknown:
        return UNKNOWN


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("False and u", False),
        ("u and False", False),
        ("u and True", UNKNOWN),
        ("u or True", True),
        ("u or False", UNKNOWN),
        ("not u", UNKNOWN),
        ("1 if u else 2", UNKNOWN),
        ("nothing or 'x'", "x"),
        ("nothing.a.b", None),
        ("nothing.version < '3'", False),
        ("nothing.version >= '3'", False),
        ("'a' in nothing", False),
        ("any(x for x in nothing)", False),
        ("thing.doubled('a')", "aa"),
        ("thing.doubled(nothing)", None),
        ("v <= '10' and v == '10' and v > '10.1' and '9' < v < '11'", True),
        ("v in ['9', '10']", True),
        ("v.major - 1", 9),
        ("v < 'trunk'", UNKNOWN),
        ("'a' in some", True),
        ("'c' in some", UNKNOWN),
        ("'c' not in some + ['d']", UNKNOWN),
        ("not few", UNKNOWN),
        ("some[-1]", UNKNOWN),
        ("some == ['a', 'b']", UNKNOWN),
        ("len(some) > 1", True),
        ("len(some) > 2", UNKNOWN),
        ("len(some) == 2", UNKNOWN),
        ("len(some) == 1", False),
        ("any(x == 'b' for x in some)", True),
        ("any(x == 'c' for x in some)", UNKNOWN),
        ("all(x == 'a' for x in some)", False),
        ("all(x != 'c' for x in some)", UNKNOWN),
        ("any(f.text == '-g' for f in flags)", True),
        ("any(f.text == '-x' for f in flags)", UNKNOWN),
        ("any(False for f in flags if f.text == '-x')", False),
        ("any(True for f in flags if f.text == '-x')", UNKNOWN),
        ("'-x' in [f.text for f in flags]", UNKNOWN),
        ("first(f.text for f in flags if f.text == '-g')", "-g"),
        ("first(few)", UNKNOWN),
        ("first([])", None),
        ("[1, 2][5]", None),
        ("[a + b for a in ['x', 'y'] for b in ['1', '2'] if b != '1']", ["x2", "y2"]),
        (r"matches('a.b', '^a\.b$') and startswith('ab', ['x', 'a']) and not endswith(nothing, 'a')", True),
        ("join([lower('A'), basename('/a/b'), dirname('/a/b'), quote('a b')], '|')", "a|b|/a|'a b'"),
    ],
)
def test_expression(source, expected):
    assert value_of(source) == expected


def test_template():
    scope = Scope(dict(NAMES), {}, Budget())
    assert Template(Text("${{X}} {['a', 'b', 'c']} {'}'}")).fill(scope) == "${X} a, b and c }"
    assert Template(Text("is {u}")).fill(scope, "?") == "is ?"
    assert values.show(list(range(20))).endswith("11 and 8 more")


def outcome(*texts, **names):
    rules = [Rule(f"r{index}.yaml", "summary: s\n" + textwrap.dedent(text)) for index, text in enumerate(texts)]
    return evaluate(rules, NAMES | names)


def findings(*texts, **names):
    return [match.finding for match in outcome(*texts, **names).matches]


def test_evidence_is_what_decided():
    [finding] = findings("when: any(f.text == '-g' for f in flags)\nseverity: error\nmessage: m")
    assert [(each.fact, each.value, each.origin.line) for each in finding.evidence] == [("f.text", "-g", 3)]


def test_evidence_starts_with_the_loops():
    [finding] = findings("each: {f: flags}\nwhen: f.text == '-g'\nseverity: error\nmessage: m")
    assert [(each.fact, each.value) for each in finding.evidence] == [("f", "-g"), ("f.text", "-g")]


def test_one_unknown_member_leaves_the_rest_checked():
    result = outcome("each: {f: flags}\nwhen: f.text == '-g'\nseverity: error\nat: f\nmessage: has {f}")
    assert [(match.finding.message, match.finding.origin.line) for match in result.matches] == [("has -g", 3)]
    assert [(each.rule, each.partly) for each in result.unchecked] == [("r0", True)]


def test_an_empty_inner_loop_counts_as_checked():
    result = outcome("each: {x: some, y: '[]'}\nseverity: error\nmessage: m")
    assert [(each.reason, each.partly) for each in result.unchecked] == [("more may come", True)]


def test_a_rule_that_does_not_apply_is_not_unchecked():
    rule = "each: {x: u}\nwhen: v > '%s' and x == 1\nseverity: error\nmessage: m"
    assert outcome(rule % 11).unchecked == []
    assert [each.reason for each in outcome(rule % 9).unchecked] == ["it is hidden"]


def test_unknown_verdict_and_unprintable_fix_fall_through():
    [finding] = findings("""
        verdicts: [{when: u, severity: error}, {severity: warning, message: own}]
        message: shared
        detail: '{u}'
        fix: ['{nothing}', {when: u, text: a}, {when: 'False', text: b}, c]
    """)
    assert (finding.severity, finding.message, finding.detail, finding.fix) == ("warning", "own", None, "c")


def test_once_per_keeps_the_gravest():
    [finding] = findings("""
        each: {n: '[1, 2, 3]'}
        verdicts: [{when: n == 2, severity: error}, {severity: warning}]
        message: number {n}
        once_per: [v]
    """)
    assert finding.message == "number 2"


def test_a_let_does_not_see_the_loop_that_reads_it():
    rule = "each: {x: '[1]'}\nlet: {y: x}\nwhen: all(y == 1 for x in [2])\nseverity: note\nmessage: m"
    assert len(findings(rule)) == 1


def test_supersedes_only_at_the_same_place():
    general = "each: {f: flags}\nseverity: error\nat: f\nmessage: '{f}'"
    special = "severity: error\nat: flags[0]\nmessage: special\nsupersedes: [r0]"
    assert [finding.message for finding in findings(general, special)] == ["…", "-g", "special"]


def test_a_crash_in_one_fact_leaves_the_other_rules():
    result = outcome("when: thing.broken\nseverity: error\nmessage: m", "severity: warning\nmessage: m")
    assert [match.finding.rule for match in result.matches] == ["r1"]
    assert "ZeroDivisionError" in result.incomplete[0]


@pytest.mark.parametrize(
    "body",
    [
        f"when: matches('{'a' * 60}!', '^(a+)+$')",
        f"when: thing.searches('{'a' * 60}!', '^(a+)+$')",
        "when: any(False " + "".join(f"for x{n} in ten " for n in range(12)) + ")",
        "each: {" + ", ".join(f"x{n}: ten" for n in range(12)) + "}\nwhen: x11 == 99",
        "let:\n  x0: \"'a'\"\n" + "".join(f"  x{n + 1}: x{n} + x{n}\n" for n in range(60)) + "when: x60 == ''",
    ],
    ids=["backtracking", "in a fact", "comprehension", "each", "doubling"],
)
def test_a_users_endless_rule_is_cut_short(body, monkeypatch):
    monkeypatch.setattr(budget, "STEPS", 100_000)
    monkeypatch.setattr(budget, "SECONDS", 0.05)
    result = outcome(body + "\nseverity: error\nmessage: m", ten=list(range(10)))
    assert result.matches == []
    assert "took more than" in result.incomplete[0]
