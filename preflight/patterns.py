"""Regular expressions that are compiled on first use. Compiling all of them took a tenth of a small check."""

from __future__ import annotations

import re
from typing import Any, AnyStr, cast


class _Lazy:
    def __init__(self, source: str | bytes, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        vars(self)[name] = member = getattr(re.compile(self.pattern, self._flags), name)
        return member


def lazy_pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """For a module's constants. Use its methods: the functions of `re` do not take it."""
    return cast("re.Pattern[AnyStr]", _Lazy(source, flags))
