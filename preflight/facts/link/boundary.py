"""Where C++ code meets code that was compiled with another standard library, or another string ABI."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial, Value, fact, fact_function
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.link import overloads
from preflight.facts.link.code import Code, has_flag
from preflight.facts.link.library import Library
from preflight.facts.link.outline import SIGNATURES, plain_code
from preflight.facts.link.step import LinkFacts
from preflight.facts.link.usage import Calls, Usage
from preflight.model import OPAQUE, Origin
from preflight.patterns import lazy_pattern

_MATTERS = lazy_pattern(rf"CXX11_ABI|GLIBCXX_DEBUG|stdlib|nostdinc|^@|^-?[DU]?\w*{OPAQUE}")
_STRING = SIGNATURES.index("string")
_TAKES_A_CONTAINER = r"(?s)\(.*\bstd::(?:vector|deque|list|(?:unordered_)?(?:multi)?(?:map|set))\s*<(?![^()]*>::)"


class Boundary(Facts):
    """A group of a link, and a library or other group in that link whose standard types are not the same."""

    def __init__(self, link: LinkFacts, user: Group, provider: Group | Library) -> None:
        self._link = link
        self._user = user
        self._provider = provider

    @property
    def origin(self) -> Origin:
        return self._user.origin

    def __str__(self) -> str:
        return f"{self._user} and {self._provider}"

    @fact
    def user(self) -> Group:
        """The code that calls."""
        return self._user

    @fact
    def library(self) -> Library | None:
        """What is called, if it is prebuilt."""
        return self._provider if isinstance(self._provider, Library) else None

    @fact
    def provider(self) -> Group | None:
        """What is called, if the build compiles it."""
        return self._provider if isinstance(self._provider, Group) else None

    @fact
    def flag(self) -> Value | None:
        """The flag or `#define` that sets the two apart: one that only one of them has, or else the calling side's."""
        sides = [each for each in (self._user, self.provider) if each]
        prebuilt = self.library.standard_libraries if self.library else []
        differ = self.provider.standard_library if self.provider else next(iter(prebuilt), "libstdc++")
        by_abi = differ == self._user.standard_library
        sources = [each.string_abi_source if by_abi else each.standard_library_source for each in sides]
        return next((each for each in sources if each.text.startswith(("-", "#"))), None)

    @property
    def _sides(self) -> list[Code]:
        return [self._link.context.shared(Code, each) for each in (self._user, self.provider) if each]

    def _calls(self, usage: Usage) -> Calls | None:
        return usage.calls.get(self._link.context.shared(Code, self._user))

    def _provided(self, usage: Usage) -> dict[str, int]:
        """The C++ functions of the provider that the user calls, each with what its signature holds."""
        calls = self._calls(usage)
        if calls is None:
            return {}
        if any(map(_hides_its_string_abi, self._sides)):
            raise Unknown(f"the sources of {self} choose a string ABI themselves")
        if isinstance(self._provider, Group):
            defined = self._link.context.shared(Code, self._provider).defines - calls.code.defines
            defined -= self._fitting(defined & calls.names)
            ranks = {name: rank for name, rank in calls.signatures.items() if name in defined}
            variables = (name for name in calls.names if calls.uses_string_variable(name) and self._defines(name))
            ranks |= dict.fromkeys((*overloads.given_a_string(calls, ranks), *variables), _STRING)
            return {name: 0 if rank and _has_c_linkage(calls, name) else rank for name, rank in ranks.items()}
        ranks = {}
        supplied = self._link.usage.names - self._provider.wanted_names
        for name, mark in self._provider.lookup(calls.names & usage.names - supplied).items():
            # An old string that is returned leaves no mark on the symbol, and an inline overload has no symbol.
            is_string = calls.uses_string_variable(name) and not self._link.inputs.compiled_by(name)
            written = _STRING if is_string else calls.signatures.get(name, 0)
            if mark != "c":
                ranks[name] = written if calls.is_inline(name) else max(written, SIGNATURES.index(mark))
        if self._provider.string_abis:
            ranks |= dict.fromkeys(overloads.given_a_string(calls, ranks), _STRING)
        fitting = self._fitting(set(ranks))
        return {name: rank for name, rank in ranks.items() if name not in fitting}

    def _defines(self, variable: str) -> bool:
        """Whether the provider defines this string, and no other code of the link may."""
        link, definition = (
            self._link,
            rf"(?<!extern )(?<!extern const )\bstring(?: const)? (?:\w+::)*{variable} ?[=;({{]",
        )
        codes = [link.context.shared(Code, each) for each in (*link.groups, *link.shared_groups)]
        definers = [each for each in codes if any(re.search(definition, source.text) for source in each.sources)]
        return [each.group for each in definers] == [self._provider] and not link.libraries

    def _fitting(self, names: set[str]) -> set[str]:
        """Those that the link also has from code which agrees with the user, such as a second build of a library."""
        link, found = self._link, set()
        for other in (*link.groups, *link.shared_groups, *link.libraries) if names else ():
            with suppress(Unknown):
                if isinstance(other, Group) and other.language != "C" and not _differ(self._user, other):
                    code = link.context.shared(Code, other)
                    included = (each for each in code.header_paths if each.endswith((".cc", ".cpp", ".cxx")))
                    found |= names & code.defines.union(*(code.texts.outline(each).bodies for each in included))
                elif isinstance(other, Library) and other.standard_libraries and not _differ(self._user, other):
                    found |= other.lookup(names).keys()
        return found

    @fact_function
    def call_with(self, types: str) -> str | None:
        """A function that is called across it and that takes or returns such types: `string`, or any of `std`."""
        wanted = SIGNATURES.index("string" if types == "string" else "std")
        names = [name for name, rank in self._provided(self._link.usage).items() if rank >= wanted]
        # One that the sources call themselves is the easiest to recognise.
        direct = calls.direct if (calls := self._calls(self._link.usage)) else set()
        return max(names, key=lambda name: (name in direct, len(name), name), default=None)

    @fact
    def debug_flag(self) -> Value | None:
        """The -D_GLIBCXX_DEBUG that only one side has, or the library if it was built so. None if the two agree."""
        ours = _debug_flag(self._user)
        if isinstance(self._provider, Group):
            theirs = _debug_flag(self._provider)
        else:
            theirs = self._provider if self._provider.debug_containers else None
        return None if ours and theirs else ours or theirs

    @fact
    def call_with_container(self) -> str | None:
        """A function that is called across it and that takes a standard container."""
        calls = self._calls(self._link.usage)
        if calls is None or any(code.has_macro("_GLIBCXX_DEBUG") for code in self._sides):
            return None
        for name in sorted(self._provided(self._link.usage)):
            takes = ["extern" not in head and re.search(_TAKES_A_CONTAINER, head) for head in calls.heads(name)]
            if takes and all(takes) and not calls.is_inline(name):
                return name
        return None

    @fact_function
    def interface_has(self, types: str) -> bool:
        """Whether a header that declares something which is called across it names such types anywhere."""
        wanted = SIGNATURES.index("string" if types == "string" else "std")
        if types == "string" and self.library and self.library.may_return_old_strings:
            return False  # only a call shows that one crosses
        usage = self._link.possible_usage
        headers, provided = calls.code.headers if (calls := self._calls(usage)) else [], self._provided(usage)
        if any(each.holds >= wanted and not each.declared.isdisjoint(provided) for each in headers):
            return True
        self._link.require_all_read()
        return False


def _has_c_linkage(calls: Calls, name: str) -> bool:
    """Its symbol then holds no type, so it links. Whether a run ever reads the string is not known."""
    text = calls.code.own_text
    if '"C"' not in text and "_DECLS" not in text:
        return False
    text = plain_code(re.sub(r'\bextern\s*"C"', "__extern_c", text))
    macros = re.findall(r"#\s*define (\w+) ([^\n]*)", text)
    spellings = "__extern_c"
    for _ in range(3):  # a macro may use another
        spellings = "|".join(["__extern_c", *(each for each, body in macros if re.search(spellings, body))])
    opening = [each for each, body in macros if re.search(rf"(?:{spellings})\s*\{{", body)]
    closing = [each for each, body in macros if body.strip() == "}"]
    text = re.sub(r"(?m)^\s*#.*", "", text)
    for names, usual, meaning in ((opening, "BEGIN", "__extern_c {"), (closing, "END", "}")):
        text = re.sub(r"\b(?:{})\b".format("|".join([rf"\w*{usual}_(?:C_)?DECLS", *names])), meaning, text)
    blocks = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*?"
    return re.search(rf"\b(?:{spellings})\b(?:\s*\{{{blocks}|[^;{{}}]*?)\b{name}\s*\(", text) is not None


def _debug_flag(group: Group) -> Value | None:
    stated = (word for word in group.group.flags if re.fullmatch("(?:-Wp,)?-D_GLIBCXX_DEBUG(?:=.*)?", word.text))
    word = next(stated, None) if group.context.shared(has_flag, group, ("-D_GLIBCXX_DEBUG", "-Wp,")) else None
    return Value(word) if word and group.define("_GLIBCXX_DEBUG") is not None else None


def _representative(context: Context, group: Group) -> Group:
    """The first group with the same compiler and deciding flags, so that a large build asks few questions."""
    words = group.group.flags
    flags = tuple((word.text, word.certain) for word in words if _MATTERS.search(word.text))
    own_choice = tuple(line.text for line in group.string_abi_lines)
    return context.shared(_representatives).setdefault((str(group.native), flags, own_choice), group)


def _representatives(context: Context) -> dict[object, Group]:
    return {}


def boundaries(link: LinkFacts) -> list[Boundary]:
    context = link.context
    users = _by_setting(context, link.groups)
    providers = _by_setting(context, [*link.groups, *link.shared_groups])
    found, doubt = [], None
    for setting, groups in users.items():
        for provider in _others(link, setting, providers):
            try:
                if _differ(setting, provider):
                    called = providers[provider] if isinstance(provider, Group) else [provider]
                    found += [Boundary(link, user, each) for user in groups for each in called]
            except Unknown as unknown:
                doubt = str(unknown)
    return Partial(found, doubt) if doubt else found


def _by_setting(context: Context, groups: list[Group]) -> dict[Group, list[Group]]:
    found: dict[Group, list[Group]] = {}
    for group in groups:
        if group.group.language != "C":
            found.setdefault(context.shared(_representative, group), []).append(group)
    return found


def _others(link: LinkFacts, setting: Group, providers: dict[Group, list[Group]]) -> Iterator[Group | Library]:
    yield from (each for each in providers if each is not setting)
    yield from link.libraries


def _differ(user: Group, provider: Group | Library) -> bool:
    if isinstance(provider, Group):
        ours, theirs = ((each.standard_library, each.string_abi, not _debug_flag(each)) for each in (user, provider))
        return ours != theirs
    if provider.may_return_old_strings and user.string_abi == 1:
        return True
    if not provider.standard_libraries or user.standard_library is None:
        return False
    if user.standard_library not in provider.standard_libraries or bool(_debug_flag(user)) != provider.debug_containers:
        return True
    return bool(provider.string_abis) and user.string_abi is not None and user.string_abi not in provider.string_abis


def _hides_its_string_abi(code: Code) -> bool:
    known = {line.origin.file for line in code.group.string_abi_lines}
    return code.has_macro("_GLIBCXX_USE_CXX11_ABI", besides=known)
