"""absl::string_view is a class of Abseil's own before C++17, and std::string_view from then on."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from preflight.facts.group import Group
from preflight.facts.link.code import Code
from preflight.facts.scan.setup import setup_of
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.link.library import Library


def mismatched_call(library: Library, group: Group) -> str | None:
    link = library.link
    code = link.context.shared(Code, group)
    calls = link.usage.calls.get(code) if _follows_the_standard(code) else None
    if calls is None or "ABSL_" in " ".join(group.certain_flags(("-D", "-U"))) or code.mentions("ABSL_(?:OPTION|HAVE)"):
        return None
    names = tuple(sorted(name for name in calls.names & library.wanted_names if not calls.is_inline(name)))
    return next(iter(symbols.taking_abseil_view(library.host, library.file, names, link.usage.scopes)), None)


def _follows_the_standard(code: Code) -> bool:
    """A package may pin its Abseil to its own class, as Debian does."""
    setup = setup_of(code.group)
    options = setup.find("absl/base/options.h", None) if setup.doubt is None else None
    return bool(
        options and re.search(r"(?m)^#define ABSL_OPTION_USE_STD_STRING_VIEW [12]", code.texts.text(options) or "")
    )
