"""Which overload a call means, where an argument is plainly a std::string."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

from preflight.facts.link.usage import Calls

_STRING = r"(?:const )?std::string(?: const)?"
_TAKES_A_STRING = rf"{_STRING}[ &]*\w*"
# No std::string converts to a pointer or a number.
_TAKES_NO_STRING = (
    r"[\w: ]+\*[\w *]*|(?:const )?(?:unsigned|int|long|short|char|bool|float|double|(?:std::)?size_t)\b[\w ]*|"
)


def given_a_string(calls: Calls, names: Iterable[str]) -> Iterator[str]:
    """Those of the functions of which a certain call can mean only an overload that takes a std::string."""
    for name in names:
        heads = calls.heads(name)
        if len(heads) < 2 or calls.is_inline(name) or calls.is_virtual(name):
            continue
        declared = [_parameters(head, name) for head in heads]
        if None not in declared and any(_decides(declared, at) for at in _places_of_strings(calls, name)):
            yield name


def _parameters(head: str, name: str) -> list[str] | None:
    found = re.search(rf"\b{name}\s*\(([^()<]*)\)", head)
    if not found or "template" in head or "..." in head:
        return None
    return [" ".join(each.partition("=")[0].split()) for each in found[1].split(",")]


def _decides(overloads: list[list[str] | None], at: int) -> bool:
    rivals = [each[at] for each in overloads if each and at < len(each)]
    takers = [each for each in rivals if re.fullmatch(_TAKES_A_STRING, each)]
    return bool(takers) and all(each in takers or re.fullmatch(_TAKES_NO_STRING, each) for each in rivals)


def _places_of_strings(calls: Calls, name: str) -> Iterator[int]:
    for text in (each for each in calls.texts if name in each):
        for call in re.finditer(rf"(?<![\w.>])(?:{name}|{name} \w+)\(((?:[^()<{{]|\([^(),]*\))*)\)", text):
            if re.search(r"[\w>](?<!return)(?<!else)[ &*]+$", text[max(call.start() - 40, 0) : call.start()]):
                continue  # a variable of that name is declared
            arguments = enumerate(map(str.strip, call[1].split(",")))
            yield from (at for at, each in arguments if _is_string(calls, each, text[: call.start()]))


def _is_string(calls: Calls, argument: str, before: str) -> bool:
    if re.fullmatch(r"std::(?:string|to_string)\([^()]*\)", argument):
        return True
    if called := re.fullmatch(r"(\w+)\([^()]*\)", argument):
        heads = calls.heads(called[1])
        returns = (re.search(rf"(?<![\w<:]){_STRING}[ &]+{called[1]}\s*\(", head) for head in heads)
        return bool(heads) and all(returns) and not calls.is_macro(called[1])
    if not re.fullmatch(r"[A-Za-z_]\w*", argument):
        return False
    declared = rf"([\w:>]+|,(?=[ &*]+{argument}\s*[;=]))(?<!return)([ &*]+){argument}\s*[;={{(:,)]"
    declarations = list(re.finditer(declared, before))
    if len(declarations) != 1 or declarations[0][1] != "std::string" or "*" in declarations[0][2]:
        return False
    depths = accumulate(1 if each == "{" else -1 for each in re.findall("[{}]", before[declarations[0].start() :]))
    return min(depths, default=0) >= 0  # else its block has ended
