"""A faulty rule is refused with its file, its line and the cause."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from preflight.engine import catalogue, documents, examples, typecheck
from preflight.engine.rule import Rule
from preflight.errors import InputError

HEAD = "summary: s\nseverity: error\nmessage: m\n"
BOMB = "why:\n  a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def refusal(text):
    with pytest.raises(InputError) as caught:
        list(examples.failures(Rule("my.yaml", text)))
    return str(caught.value)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wen: x", "unknown key wen; did you mean when?"),
        ("message: again", "the key message is given twice"),
        ("when: [", "not valid YAML"),
        ("when: biuld.source", "unknown name biuld; did you mean build?"),
        ("when: build.sorce", "did you mean source?"),
        ("when: build.system == 'cmak'", "did you mean cmake?"),
        ("when: build.source == 1", "text cannot be compared with number"),
        ("when: machine.release < 11.4", "write a version in quotes"),
        ("when: machine.release < 11", "write a version in quotes"),
        ("when: machine.system < 'x'", "only numbers and versions have an order"),
        ("when: machine.environment('CC') == 'gcc'", "did you mean its .text?"),
        ("when: lower(machine.environment('CC') or '') == 'gcc'", "did you mean its .text?"),
        ("when: ('-' + (build if True else '')) == ''", "`build`: expected text"),
        ("when: lower(first(['a', build])) == ''", "`build`: expected text"),
        ("when: machine.which", "this fact is a function"),
        ("when: machine.which()", "expected 1 argument"),
        ("when: matches(build.source, '(')", "not a regular expression"),
        ("when: startwith(build.source, 'a')", "did you mean startswith?"),
        ("when: build.source ==", "is not an expression"),
        ("when: build.context.host", "has no fact context"),
        ("when: build.__class__", "has no fact __class__"),
        ("when: __import__('os')", "unknown function __import__"),
        ("when: 9 ** 9 ** 9", "not part of the rule language"),
        ("when: 'lambda: 1'", "not part of the rule language"),
        ("when: " + "not " * 900 + "True", "nested too deeply"),
        ("each: {x: build.source}", "each needs a list"),
        ("let: {build: '1'}", "already in use"),
        ("at: build.source", "at needs an object"),
        ("fix: a } b", "write }} for a brace"),
        ("fix: '{build.folde}'", "did you mean folder?"),
        ("why: " + "[" * 5000, "nest"),
        ("examples: {quiet: [{given: {build: {sorce: x}}}]}", "did you mean source?"),
        ("examples: {quiet: [{given: {machine: {release: x}}}]}", "is a version"),
    ],
    ids=lambda text: text[:30],
)
def test_fault(line, cause):
    said = refusal(HEAD + line)
    assert cause in said
    assert said.startswith("my.yaml:5:" if line == "when: [" else "my.yaml:4:")


def test_aliases_that_explode():
    assert "expands to more than" in refusal(HEAD + BOMB)


def test_a_rule_as_people_save_it(tmp_path):
    text = (
        "\ufeff".encode() + b"# caf\xe9\r\n" + HEAD.replace("\n", "\r\n").encode() + b"when: >\r\n  True and\r\n  True"
    )
    (tmp_path / "My.YML").write_bytes(text)
    [rule] = catalogue.own(str(tmp_path))
    assert (rule.id, rule.when.source) == ("My", "True and True")


def test_an_id_may_be_used_once(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "same.yaml").write_text(HEAD)
    with pytest.raises(InputError, match="the id same is taken"):
        catalogue.load([str(tmp_path)])


def test_examples_that_do_not_hold_are_named():
    rule = Rule(
        "my.yaml",
        HEAD
        + """when: machine.release > "5"
examples:
  fires:
    - {given: {machine: {release: "6.1"}}, severity: error, message: m}
    - {given: {machine: {release: "6.1"}}, severity: note}
    - {given: {machine: {system: Linux}}}
  quiet:
    - {given: {machine: {release: null}}}
    - {given: {machine: {release: "5.10"}}}
    - {given: {machine: {release: 7}}}
""",
    )
    assert list(examples.failures(rule)) == [
        "my.yaml:8: should give note, but gives error",
        "my.yaml:9: should fire, but the example does not give machine.release",
        "my.yaml:13: should stay quiet, but fires: m",
    ]


PIECES = "build machine . source targets which ( ) [ ] , for x in if else not and == < + - 0 'a' None any first len is"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=9), st.text("ab:-?[]{}&*!|>'\"#\n\t \0é", max_size=20))
def test_any_text_loads_or_is_refused(words, noise):
    """Any other exception fails the test."""
    with contextlib.suppress(InputError):
        assert documents.parse(noise, "my.yaml").line >= 1
    with contextlib.suppress(InputError):
        assert "build" in typecheck.check(Rule("my.yaml", f'{HEAD}when: "{" ".join(words)}"'))
