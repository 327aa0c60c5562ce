"""Which symbol a call of a package's function needs, as the compiler reads that package's headers."""

from __future__ import annotations

import re

from preflight.errors import Unknown
from preflight.host import Host, probe
from preflight.probes.compiler import SOURCE_KINDS, run_compiler
from preflight.probes.headers import exact_source

_DEEPEST = 3
# A call of such a function may leave no trace in the object, or is resolved in another way.
_MAY_VANISH = r"\b_*(?:pure|weak\w*|alias|\w*inline|static|constexpr|template)_*\b|(?:[(,]\s*|::)_*const_*\s*[,)\]]"


@probe("header.callees", slow=True)
def callees(
    host: Host, compiler: str, language: str, flags: tuple[str, ...], lines: tuple[str, ...], names: tuple[str, ...]
) -> dict[str, str | None]:
    """For each of `names`, the declared function that its call begins with; None if the headers do not know the name.

    A name that stands for anything else, such as an inline function, is left out.
    """
    asked = [name for name in names if name.isascii() and name.isidentifier()]
    own = ["-x", SOURCE_KINDS[language], "-w", "-E", "-P", "-dD", "main"]
    done = run_compiler(host, compiler, flags, own, main=exact_source(lines) + "".join(f'"@{x}" {x}\n' for x in asked))
    if done.status or re.search(r"pragma\s+(?:comment|redefine_extname|weak)", done.stdout):
        raise Unknown("what the headers outside the project declare is not known")
    text, _, answers = done.stdout.partition('\n"@')
    macros = dict(re.findall(r"(?m)^#define (\w+)(.*)", text))
    code = re.sub(r"(?m)^#.*", "", text)
    found: dict[str, str | None] = {}
    for name, replaced in re.findall(r'(?m)^"@(\w+)" (\w+)$', '"@' + answers):
        callee = _called_first(replaced, macros)
        if callee == name and name not in macros and not re.search(rf"\b{name}\b", code):
            found[name] = None
        elif callee and _is_only_declared(callee, code):
            found[name] = callee
    return found


def _called_first(name: str, macros: dict[str, str]) -> str | None:
    """Through the macros that are nothing but a call."""
    for _ in range(_DEEPEST):
        if not macros.get(name, "").startswith("("):
            return name if macros.get(name, name).strip() == name else None
        parameters, _, body = macros[name].partition(")")
        call = re.fullmatch(r"[\s(]*(\w+)\s*\([^;{}#?|]*", body)
        if not call or call[1] in re.findall(r"\w+", parameters) or "&&" in body:
            return None
        name = call[1]
    return None


def _is_only_declared(name: str, code: str) -> bool:
    statements = [
        (re.split(r"[;{}]", code[max(found.start() - 400, 0) : found.start()])[-1] + found[0])
        for found in re.finditer(rf"{name}(?<!\w{name})\s*\)?\s*\([^;{{}}]*[;{{]", code)
    ]
    if not statements or re.search(rf"\(\s*\*\s*{name}\s*\)", code):  # that is a pointer
        return False
    return not any(each.endswith("{") or re.search(_MAY_VANISH, each) for each in statements)


@probe("header.symbol", slow=True)
def symbol(
    host: Host, compiler: str, language: str, flags: tuple[str, ...], lines: tuple[str, ...], name: str
) -> str | None:
    """The one that an object needs for this function of C. None if it has overloads, or the headers define it."""
    source = exact_source(lines) + f"void (*witness)(void) = (void (*)(void))&{name};\n"
    own = ["-x", SOURCE_KINDS[language], "-w", "-fno-lto", "-S", "-o", "-", "main"]
    done = run_compiler(host, compiler, flags, own, main=source) if name.isascii() and name.isidentifier() else None
    found = re.search(r"(?m)^witness:.*\n\s*\.(?:quad|xword|long|word)\s+(\w+)$", done.stdout) if done else None
    if not (done and found) or done.status or re.search(rf"(?m)^{found[1]}:|\.weak\s+{found[1]}$", done.stdout):
        return None
    return None if found[1].startswith("_Z") else found[1]
