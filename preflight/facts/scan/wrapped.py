"""Code that stands in a macro without parameters, such as a portability layer's word for a device lambda."""

from __future__ import annotations

import re

from preflight.facts.dialect import Dialect
from preflight.facts.scan.spots import Text, texts_of, walk_of

_MOST_TEXTS = 6


def expanded(dialect: Dialect, texts: list[Text], pattern: str) -> list[Text]:
    """The texts that use a macro whose one value matches, with that value in its place."""
    defined = rf"#[ \t]*define[ \t]+(\w+)[ \t][^\n]*{pattern}"
    names = {name for text in texts if "define" in text.text for name in re.findall(defined, text.text)}
    found = []
    for text in [each for each in texts if any(name in each.text for name in names)][:_MOST_TEXTS]:
        walk, code = walk_of(dialect, text.source), text.text
        for name in sorted(names):
            body = walk.value_of(name)
            is_changed = any(re.search(rf"undef\s+{name}\b|_macro\W+{name}\b", each) for each in texts_of(walk))
            is_changed |= sum(line.startswith(f"#define {name} ") for line in walk.prelude) != 1
            if body and re.search(pattern, body) and not is_changed:
                code = re.sub(rf"\b{name}\b", body.replace("\\", ""), code)
        found += [text._replace(text=code)] * (code != text.text)
    return found
