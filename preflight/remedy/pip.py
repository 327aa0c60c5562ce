"""Makes a change in a build that pip starts: in a config setting that is there, or else in CMAKE_ARGS."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator

from preflight.engine.findings import Remedy
from preflight.invocation.cmake_cache import read_cache
from preflight.remedy import cmake_words
from preflight.remedy.cmake import CMakeEditor
from preflight.remedy.draft import Draft


class PipEditor(CMakeEditor):
    def finish(self, draft: Draft, command: tuple[str, ...]) -> Remedy:
        return draft.remedy(self.host)

    def arguments(self, draft: Draft) -> cmake_words.Words:
        return tuple(shlex.split(draft.on(self.host).getenv("CMAKE_ARGS") or ""))

    def with_arguments(self, arguments: cmake_words.Words, draft: Draft) -> Draft:
        return draft.with_variable("CMAKE_ARGS", shlex.join(arguments) or None)

    def with_definition(self, name: str, value: str, draft: Draft) -> Iterator[Draft]:
        setting = re.compile(rf"((?:-C|--config-settings?=)?(?:skbuild\.)?cmake\.define\.{re.escape(name)}=).*", re.S)
        command = tuple(found[1] + value if (found := setting.fullmatch(word)) else word for word in draft.command)
        if command != draft.command:
            yield draft._replace(command=command)
        yield from super().with_definition(name, value, draft)

    def start_afresh(self, draft: Draft) -> Iterator[Draft]:
        """The backend starts anew each time, unless the project has it keep its build folder."""
        if self.run.command.fresh or not read_cache(self.host, self.run.command.folder):
            yield draft

    def use_program(self, path: str, draft: Draft) -> Iterator[Draft]:
        yield draft.with_variable("CMAKE_EXECUTABLE", path)
