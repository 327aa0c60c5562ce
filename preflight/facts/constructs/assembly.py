"""Inline PTX that the assembler refuses. Only that refuses it, so it counts where a kernel reaches it unbranched."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from preflight.facts import gpu
from preflight.facts.constructs.construct import Construct, Kind
from preflight.facts.dialect import Dialect
from preflight.facts.scan.functions import Call, emitted_uses, parsed_uses
from preflight.facts.scan.outside import preprocessed_by_nvcc
from preflight.facts.scan.spots import Sighting, Text, sightings, texts_of
from preflight.facts.scan.walk import Walk
from preflight.probes import assembly, headers

_KEYWORD = r"\b(?:asm|__asm__)\b(?:\s+(?:volatile|__volatile__))?"
_STATEMENT = rf'{_KEYWORD}(?=\s*\(\s*((?:"(?:[^"\\\n]|\\[nt])*"\s*)+)(:[^;]*|\)\s*);)'
_BRANCH = r"\b(?:if|switch|for|while|goto|return|struct|class)\b|\?|&&|\|\||\]\s*(?:__\w+\s*)*[({]"
_NUMBERS = r"unsigned|int|long|short|float|double|u?int\d+_t"
_NO_WAY_BACK = r"noreturn|unreachable|__(?:builtin_)?assume\b"
_UNKNOWN = r"Unknown modifier|Not a name of any known instruction|Parsing error near ':'"
_WITH_OWN_FEATURES = ("90a", "100a", "120a")
_MOST_TRIED = 6


def refused(dialect: Dialect, texts: list[Text]) -> Iterator[tuple[Dialect, Sighting, Construct]]:
    holders = [text for text in texts if "asm" in text.text and re.search(_STATEMENT, text.text)]
    reached = ((each, *one) for each in gpu.readings(dialect) for text in holders for one in _reached(each, text))
    for reading, sighting, code, helper in islice(reached, _MOST_TRIED * 3) if holders else ():
        if (construct := _verdict(reading, code)) and not (helper and _is_spelt_outside(reading, sighting, helper)):
            yield reading, sighting, construct


def _filled_in(template: str, operands: str) -> str | None:
    """With a register of the right width for each operand, on one line."""
    given = [assembly.OPERANDS.get(each) for each in re.findall(r'"[=+&]*(\w*)"\s*\(', operands)]
    code = re.sub(r"\\[nt]|\s", " ", "".join(re.findall(r'"([^"]*)"', template)))
    is_spliced = re.search(r"[\w.:]%\d|%\d+[A-Za-z_.:]", code)  # into the name of an instruction
    numbers = [int(each) for each in re.findall(r"%(\d+)", code)]
    if is_spliced or None in given or max(numbers, default=-1) >= len(given) or code.count("{") != code.count("}"):
        return None
    code = re.sub(r"%(\d+)", lambda found: given[int(found[1])] or "", code).replace("%%", "%").strip()
    return code if code.endswith((";", "}")) and re.fullmatch(assembly.SAFE, code) else None


def _reached(dialect: Dialect, text: Text) -> Iterator[tuple[Sighting, str, str | None]]:
    """Each statement with its code, and with the name of its function unless that is a kernel."""
    codes: list[str | None] = []
    outputs: list[str | None] = []  # of a statement that is dropped unless something uses its result
    uses: dict[tuple[str, int], tuple[Call, str]] = {}

    def as_call(found: re.Match[str]) -> str:
        """Bare code has no strings, so each statement gets a number."""
        codes.append(_filled_in(found[1], found[2]))
        output = re.match(r':\s*"[=+]&?\w"\s*\(([^()]*)\)', found[2])
        outputs.append(None if "volatile" in found[0] else output[1].strip() if output else "")
        return f"ptx__{len(codes) - 1}" + "\n" * found[0].count("\n")

    def finder(bare: str) -> Iterator[tuple[int, str]]:
        emitted = {call.place for call in emitted_uses(bare, r"\bptx__\d+")}
        for call in parsed_uses(bare, r"\bptx__\d+"):
            code, output = codes[int(call.name[5:])], outputs[int(call.name[5:])]
            if (
                code
                and (output is None or _is_stored(bare, call, output))
                and not re.search(_BRANCH, call.before)
                and (call.place in emitted or "__global__" not in call.head)
            ):
                opcode = [*re.findall(r"(?:^|[;{])\s*([a-z][\w.:]*)", code), "asm"][0]
                uses[opcode, bare.count("\n", 0, call.place) + 1] = call, code
                yield call.place, opcode

    for each in sightings(dialect, text._replace(text=re.sub(_STATEMENT, as_call, text.text)), finder)[:_MOST_TRIED]:
        call, code = uses[each.event.text, each.event.line]
        helper = None if "__global__" in call.head else re.findall(r"(\w+)\s*\(", call.head)[-1]
        if not _may_have_left(each.walk, call) and (not helper or _is_called_by_a_kernel(dialect, each, helper)):
            yield each, code, helper


def _is_stored(code: str, call: Call, output: str) -> bool:
    """Whether it is the last statement of a kernel and writes through a parameter, or the next and last one does."""
    rest = code[call.place :].partition(";")[2].partition("}")[0].strip(" \t\r\n")
    if call.before.count("\f") == 1:  # under an #if, whose other branch may end the kernel in its place
        rest = re.sub(r"\s*?\f(?:[^\f]*\f)?\Z", "", rest)
    copied = re.fullmatch(rf"(\w+\[[^][]*\]|\*\w+) ?= ?{re.escape(output)};", rest)
    place = re.fullmatch(r"(\w+)\[[^][]*\]|\*(\w+)", copied[1] if copied else "" if rest else output)
    if not place or "__global__" not in call.head or call.before.count("{") != call.before.count("}"):
        return False
    name = place[1] or place[2]
    may_have_moved = re.search(rf"\b{name}\b(?!\[)", call.before)
    return not may_have_moved and re.search(rf"\b(?:{_NUMBERS})\s*\*[\w\s]*\b{name}\s*[,)]", call.head) is not None


def _may_have_left(walk: Walk, call: Call) -> bool:
    """Whether a macro before it may hold a branch, or a call before it may not return."""
    statements = re.findall(r"(?:^|[;{}\f])\s*(\w+)", call.before)
    may_not_return = "(" in call.before and any(re.search(_NO_WAY_BACK, each) for each in texts_of(walk))
    return may_not_return or any(map(walk.may_define, statements))


def _is_called_by_a_kernel(dialect: Dialect, sighting: Sighting, helper: str) -> bool:
    source, code = sighting.event.source, "\n".join(texts_of(sighting.walk))
    code = re.sub(r'"(?:[^"\\\n]|\\.)*"|#\s*include.*', " ", code)
    # With a second declaration, or a use as a value, a call may mean something else.
    if len(re.findall(rf"(?:\b(?!return)\w+|>)[\s&*]+{helper}\s*\(|\b{helper}\b(?!\s*\()", code)) != 1:
        return False
    calls: dict[int, Call] = {}

    def finder(bare: str) -> Iterator[tuple[int, str]]:
        for call in emitted_uses(bare, rf"\b{helper}(?=\s*\()"):
            if "__global__" in call.head and not re.search(_BRANCH, call.before):
                calls[bare.count("\n", 0, call.place) + 1] = call
                yield call.place, helper

    return any(
        not any(map(each.walk.may_define, (helper, *each.enclosing)))
        and not _may_have_left(each.walk, calls[each.event.line])
        for each in sightings(dialect, Text(source, source, dialect.context.host.text(source) or ""), finder)
    )


def _is_spelt_outside(dialect: Dialect, sighting: Sighting, name: str) -> bool:
    """The toolkit or a package may have a namesake."""
    # Each mention of the name advances __COUNTER__, so these two give 0 and 1 only if no header had one.
    question = f"#if {name} != 0 || {name} != 1\n#error spelt\n#endif\n"
    source = headers.exact_source(tuple(sighting.walk.prelude)) + question
    return not preprocessed_by_nvcc(dialect, source, f"-D{name}=__COUNTER__").passed


def _verdict(dialect: Dialect, code: str) -> Construct | None:
    def said(architecture: str) -> tuple[str, ...]:
        tools = dialect.compiler.command, dialect.native.command
        return assembly.complaints(dialect.context.host, *tools, architecture, code)

    def construct(kind: Kind, needs: str, reason: str) -> Construct:
        return Construct(kind, needs, (), bool, "", "", "", is_keyword=True, on_device=True, refusal=reason)

    complaints = said(gpu.architectures(dialect)[0].name)
    if unknown := next((each for each in complaints if re.match(_UNKNOWN, each)), None):
        return construct("newer-toolkit", "", unknown) if "Parsing" not in unknown or "::" in code else None
    floors = (re.search(r"requires \.target sm_(\d+) or higher", each) for each in complaints)
    if floor := max(filter(None, floors), key=lambda each: int(each[1]), default=None):
        return construct("newer-architecture", floor[1], floor.string)
    if lacking := next((each for each in complaints if "not supported on .target" in each), None):
        if ceiling := re.search(r"without '\.sync'.* sm_(\d+) and higher", lacking):
            return construct("older-architecture", ceiling[1], lacking)
        known = gpu.known_numbers(dialect)
        fitting = next((each for each in _WITH_OWN_FEATURES if int(each[:-1]) in known and not said(each)), None)
        return construct("newer-architecture", fitting, lacking) if fitting else None
    return None
