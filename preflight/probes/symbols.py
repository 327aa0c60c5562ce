"""Which library has a symbol, and whether a linker takes it from there."""

from __future__ import annotations

import contextlib
import os
import re
from itertools import islice

from preflight.errors import Unknown
from preflight.host import Host, files, probe
from preflight.probes import objects
from preflight.probes.binary import archive, elf, mangling, opened
from preflight.probes.library import exported_names, identity, symbols_named

_MOST_TRIED, _MOST_HEADERS = 40, 100
_MOST_BYTES, _MOST_SEARCHED = 64 << 20, 8 << 20  # on suspicion, and without


@probe("library.lacks", runs=False)
def lacks(host: Host, path: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `names` that it certainly does not define, in C or in any scope of C++."""
    with opened(path) as data:
        exported = exported_names(data, path)
    absent = (name for name in names if f"\0{name}\0".encode() not in exported)
    holders = ((name, mangling.holding(exported, f"{len(name)}{name}".encode())) for name in absent)
    return tuple(name for name, found in holders if not any(map(mangling.is_own, found)))


@probe("library.lacks_even_renamed", runs=False)
def lacks_even_renamed(host: Host, path: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `names` that are part of none of its symbols. A header may add a prefix or a release to a name."""
    with opened(path) as data:
        exported = exported_names(data, path)
    return tuple(name for name in names if name.encode() not in exported)


@probe("library.shared_with", runs=False)
def shared_with(host: Host, path: str, other: str) -> tuple[str, ...]:
    """Some symbols that both files define, those of C first, since C++ repeats its inline functions everywhere."""
    with opened(path) as ours, opened(other) as theirs:
        both = set(exported_names(ours, path).split(b"\0")) & set(exported_names(theirs, other).split(b"\0"))
    names = sorted((each.decode(errors="replace") for each in both if each), key=lambda name: (name[:2] == "_Z", name))
    return tuple(names[:_MOST_TRIED])


@probe("library.may_give", runs=False)
def may_give(host: Host, path: str, name: str, words: tuple[str, ...], users: tuple[str, ...]) -> bool:
    """Whether a linker may take `name` from it, after code that has these `words` and after the files `users`."""
    wanted = set(words).union(*map(_undefined, users))
    with opened(path) as data:
        exported = exported_names(data, path).decode(errors="replace").split("\0")
        asked = [each for each in exported if each in wanted or not wanted.isdisjoint(mangling.own_words(each))]
        # A header may give the name that the code spells a prefix, or its release.
        endings = tuple(each for each in words if "_" in each.strip("_"))
        asked += (each for each in exported if re.sub(r"_v?[\d_]+$", "", each).endswith(endings))
        if not asked or data[:8] not in archive.MAGIC:
            return bool(asked)
        file = archive.Archive(data, path)
        definers = file.definers()
        taken = set(objects.closure(file, definers, [definers[each] for each in asked]))
        return any(definers[each] in taken for each in definers if each == name or name in mangling.own_words(each))


def _undefined(path: str) -> set[str]:
    with opened(path) as data:
        if len(data) > _MOST_BYTES:
            raise Unknown(f"{path} is too large to read")
        file = archive.Archive(data, path) if data[:8] in archive.MAGIC else None
        contents = map(file.content, file.members) if file else [data]
        return {each.name for content in contents for each in elf.Elf(content).global_symbols() if not each.defined}


@probe("library.supplier", runs=False)
def supplier(
    host: Host, folders: tuple[str, ...], hints: tuple[str, ...], name: str, scopes: tuple[str, ...]
) -> str | None:
    """A library that defines the name, among those that are named like one of `hints` or lie in a small folder."""
    tried: dict[str, tuple[int, bool, int, str]] = {}
    for folder in folders:
        found = [each for entry in files.entries(folder) if (each := re.fullmatch(r"lib(.+)\.(so|a)", entry))]
        for each in found:
            stem = each[1].lower()
            alike = (at for at, hint in enumerate(hints) if len(hint) > 2 and hint in stem)
            unlike = 0 if len(found) < _MOST_TRIED else None
            if (rank := -1 if stem in hints else next(alike, unlike)) is not None:
                path = os.path.join(folder, each[0])
                tried.setdefault(files.real(path), (rank, each[2] == "a", len(stem), path))
    for *_, path in sorted(tried.values())[: 2 * _MOST_TRIED]:
        with contextlib.suppress(Unknown):
            real = next((each for each in identity(host, path).inputs if each.startswith("/")), path)
            with opened(real) as data:
                is_quick = len(data) < _MOST_BYTES or data[:8] not in archive.MAGIC  # a shared one has one table
                if is_quick and any(symbols_named(exported_names(data, real), (name,), scopes)):
                    return path
    return None


@probe("library.without_type_information", runs=False)
def without_type_information(host: Host, path: str, classes: tuple[str, ...]) -> tuple[str, ...]:
    """Those of the classes for which it has a table of virtual functions, and no type information."""
    with opened(path) as data:
        exported = exported_names(data, path)
    ends = ((name, f"{len(name)}{name}{close}") for name in classes for close in ("", "E"))
    held = ((name, [each[:4] for each in mangling.holding(exported, f"{end}\0".encode())]) for name, end in ends)
    return tuple(name for name, kinds in held if "_ZTV" in kinds and "_ZTI" not in kinds)


@probe("library.has_abseil_view", runs=False)
def has_abseil_view(host: Host, path: str) -> bool:
    """Whether its symbols have Abseil's own string_view class, and not the alias of the standard one."""
    with opened(path) as data:
        return any(map(_takes_abseil_view, mangling.holding(exported_names(data, path), b"11string_view")))


@probe("library.taking_abseil_view", runs=False)
def taking_abseil_view(host: Host, path: str, names: tuple[str, ...], scopes: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `names` of which every overload has that class in its signature."""
    with opened(path) as data:
        others = tuple(each for each in scopes if each != "string_view")  # its members are std::string_view's then
        found = list(symbols_named(exported_names(data, path), names, others))
    return tuple(sorted({name for name, _ in found} - {name for name, each in found if not _takes_abseil_view(each)}))


def _takes_abseil_view(symbol: str) -> bool:
    return "4absl" in symbol and "11string_view" in symbol


@probe("header.declares", runs=False)
def declares(host: Host, path: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `names` that a header seems to declare as functions, and not to define; or those beside it do."""
    text = files.text(path) or ""
    found = _declared(text, names)
    beside = re.findall(r'(?m)^#\s*include\s+"([\w/]+\.h)"', text) if "namespace" not in text else []
    texts = (files.text(f"{os.path.dirname(path)}/{name}") or "" for name in beside[: 3 if found else _MOST_HEADERS])
    return (*found, *_declared("\n".join(texts), tuple(name for name in names if name not in found)))


def _declared(text: str, names: tuple[str, ...]) -> tuple[str, ...]:
    text = re.sub(r"(?s)/\*.*?(?:\*/|\Z)|//[^\n]*", " ", text)
    declared, defined = set(), set()
    for name in (each for each in names if each in text):
        for found in re.finditer(rf"{name}\b\s*(?:OF\s*)?\((?:[^;{{}}]{{0,600}})([;{{])", text):
            before = text[max(found.start() - 40, 0) : found.start()]
            if found[1] == "{" or re.search(r"define\s+$", before):
                defined.add(name)
            elif re.search(r"[\w>)](?<!return)(?<!else)[\s*&]+$", before):
                declared.add(name)
    return tuple(sorted(declared - defined))


@probe("header.passes_on", runs=False)
def passes_on(host: Host, path: str, names: tuple[str, ...]) -> dict[str, str]:
    """What those of `names` seem to call that a header has as functions or macros, each with its caller."""
    text = files.text(path) or ""
    found: dict[str, str] = {}
    for name in (each for each in names if each in text and len(each) > 3):
        defined = rf"{name}(?:\s*\([^;{{}}()]{{0,400}}\)[\w\s]*\{{([^{{}}]{{0,1000}})|\([\w, .]*\) ((?:\\\n|[^\n])*))"
        for each in islice(re.finditer(defined, text), _MOST_TRIED):
            before = text[max(each.start() - 20, 0) : each.start()]
            if re.search(r"define\s+$" if each[1] is None else r"[\w>][\s*&]+$", before):
                called = re.findall(r"(?<![\w.>:])((?:\w+::)*[A-Za-z]\w*)\s*\(", each[1] or each[2] or "")
                found |= {callee: name for callee in called if not callee.startswith("std::")}
    return found


@probe("header.has_c_linkage", runs=False)
def has_c_linkage(host: Host, path: str) -> bool:
    """Whether a header seems to be written for C++ too."""
    return re.search(r'extern\s*"C"|BEGIN_\w*DECLS', files.text(path) or "") is not None


@probe("library.plain_names", runs=False)
def plain_names(host: Host, path: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `names` that it defines for C."""
    with opened(path) as data:
        exported = exported_names(data, path)
    return tuple(name for name in names if f"\0{name}\0".encode() in exported)


@probe("library.mangled_names", runs=False)
def mangled_names(host: Host, path: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """Those of `names` that it may define for C++, in any scope."""
    with opened(path) as data:
        exported = exported_names(data, path)
    holders = ((name, mangling.holding(exported, f"{len(name)}{name}".encode())) for name in names)
    return tuple(name for name, found in holders if any(map(mangling.is_own, found)))


@probe("header.renames", runs=False)
def renames(host: Host, path: str, names: tuple[str, ...]) -> dict[str, str]:
    """Those of `names` that a header seems to define as another name, each with that one."""
    found = re.findall(r"define[ \t]+(\w+)[ \t]+([A-Za-z]\w*)[ \t\r]*\n", files.text(path) or "")
    return {old: new for old, new in found if old in names and old != new}


@probe("library.marked_only", runs=False)
def marked_only(
    host: Host, path: str, names: tuple[str, ...], scopes: tuple[str, ...], mark: str, other: str
) -> tuple[str, ...]:
    """Those of `names` of which every overload has `mark` in its mangled name, and none has `other`."""
    with opened(path) as data:
        found = list(symbols_named(exported_names(data, path), names, scopes))
    differing = {name for name, each in found if mark not in each or other in each.replace(mark, "")}
    return tuple(sorted({name for name, _ in found} - differing))


@probe("library.has_marked", runs=False)
def has_marked(host: Host, path: str, names: tuple[str, ...], scopes: tuple[str, ...], pattern: str) -> bool:
    """Whether the mangled name of one of `names` holds this regular expression, after the name itself."""
    with opened(path) as data:
        found = symbols_named(exported_names(data, path), names, scopes) if len(data) < _MOST_SEARCHED else ()
        return any(re.search(pattern, symbol.partition(name)[2]) for name, symbol in found)


@probe("library.inline_namespaces", runs=False)
def inline_namespaces(host: Host, path: str) -> dict[str, str]:
    """For a top namespace of its symbols, the one inside that is named for a release, such as v10 or lts_20240722."""
    with opened(path) as data:
        exported = exported_names(data, path).decode(errors="replace") if len(data) < _MOST_SEARCHED else ""
    found = set(re.findall(r"\0_ZNK?\d{1,2}([A-Za-z_]+)(\d{1,2})((?:v|lts_)\d[\d_]*)", exported))
    return dict(sorted((outer, inner[: int(length)]) for outer, length, inner in found if len(inner) >= int(length)))


def _opening(outer: str, inner: str) -> str:
    return f"{len(outer)}{outer}{len(inner)}{inner}"


@probe("library.has_namespace", runs=False)
def has_namespace(host: Host, path: str, outer: str, inner: str) -> bool:
    with opened(path) as data:
        return _opening(outer, inner).encode() in exported_names(data, path)


@probe("library.directly_in", runs=False)
def directly_in(host: Host, path: str, names: tuple[str, ...], outer: str, inner: str) -> tuple[str, ...]:
    """Those of `names` that it defines as functions of this inner namespace."""
    with opened(path) as data:
        found = symbols_named(exported_names(data, path), names, (inner,))
        return tuple(sorted({name for name, symbol in found if symbol.startswith(f"_ZN{_opening(outer, inner)}")}))
