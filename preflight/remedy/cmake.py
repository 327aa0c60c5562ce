"""Makes a change in a CMake build: in its arguments, its environment, its presets or its files."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator

from preflight.cmake.records import SIGNATURE
from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.engine.findings import Remedy
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.invocation.cmake import parse_command
from preflight.model import Origin, Setting, Word
from preflight.patterns import lazy_pattern
from preflight.remedy import cmake_lines, cmake_words, texts
from preflight.remedy.cmake_fresh import afresh
from preflight.remedy.draft import Draft, Editor

_FLAGS_STRING = lazy_pattern(r"CMAKE_\w+_FLAGS(?:_\w+)?")
_LINKED = {"executable": "EXE_LINKER", "shared": "SHARED_LINKER", "module": "MODULE_LINKER"}
_MOST_TARGETS = 30  # whose flags are traced


class CMakeEditor(Editor):
    def __init__(self, host: Host, roots: Roots) -> None:
        super().__init__(host, roots)
        self.run: Run = roots.reading.run

    def first_draft(self, command: tuple[str, ...]) -> Draft:
        """A build takes no settings, so the configure that must come before it is what gets changed and checked."""
        parsed = self.run.command
        if parsed.action != "build":
            return Draft(command, {}, {})
        # A preset would undo later changes to the cache, so it is used only where the cache cannot stand for it.
        if parsed.configure_preset and (parsed.environment or not self.host.exists(f"{parsed.folder}/CMakeCache.txt")):
            return Draft((command[0], "--preset", parsed.configure_preset), {}, {})
        # Sources that are gone may have moved, with the build folder inside them.
        sources = parsed.source if self.host.exists(parsed.source) else os.path.dirname(parsed.folder)
        source, folder = (os.path.relpath(each, self.host.cwd) for each in (sources, parsed.folder))
        return Draft((command[0], "-S", source, "-B", folder), {}, {})

    def finish(self, draft: Draft, command: tuple[str, ...]) -> Remedy:
        remedy, program = draft.remedy(self.host), draft.command[0]
        gone = [os.path.relpath(path, self.host.cwd) for path, text in draft.files.items() if text is None]
        before = tuple((program, "-E", "remove", path) for path in gone)
        if parse_command(self.host, command).action == "build":
            return remedy._replace(before=(*before, draft.command), command=(program, *command[1:]))
        return remedy._replace(before=before)

    def arguments(self, draft: Draft) -> cmake_words.Words:
        return draft.command[1:]

    def with_arguments(self, arguments: cmake_words.Words, draft: Draft) -> Draft:
        return draft._replace(command=(draft.command[0], *arguments))

    def replace(self, word: Word, by: list[str], draft: Draft) -> Iterator[Draft]:
        origin, via, used = word.trace
        old = word.text
        new = (" " if any(_FLAGS_STRING.fullmatch(each.name) for each in via) else ";").join(by)
        if (generator := self.run.command.generator) and origin == generator.origin:
            usual = "" if origin.kind == "argument" else "Unix Makefiles"  # only a -G overrides a preset's
            yield self.with_arguments(cmake_words.with_generator(self.arguments(draft), new or usual), draft)
            return
        if origin.kind == "argument" and not via and (rest := cmake_words.replaced(self.arguments(draft), old, by)):
            yield self.with_arguments(rest, draft)
        settings = via or (Setting(origin.name or "", self._cached(origin.name or "", draft), origin),)
        for setting in settings:
            yield from self._replace_in(setting, old, new, draft)
        if settings[0].value == old and by:
            yield from self._assign(settings[0].name, new, settings[0].origin, draft)
        for place in filter(None, (origin, used, *self._items_of_loop(origin, draft))):
            yield from self._replace_in_lines(place, old, new, draft)
        for place in dict.fromkeys(filter(None, (*(each.origin for each in via), used))):
            for text in cmake_lines.recomposed(self.lines(place, draft), old, new, self._final_value):
                yield from self.edit(place, text, draft)

    def _items_of_loop(self, origin: Origin, draft: Draft) -> Iterator[Origin]:
        """The nearest foreach() above whose variable the line uses, and what fills its lists. A trace ends before."""
        command, above = self.lines(origin, draft), self.lines(origin._replace(line=1, end_line=origin.line), draft)
        loops = re.finditer(r"(?im)^[ \t]*foreach\s*\(\s*(\w+)([^()]*)\)", above)
        for loop in [each for each in loops if f"${{{each[1]}}}" in command][-1:]:
            names = "|".join(re.findall(r"\w+", loop[2])) or "(?!)"
            fillings = re.finditer(rf"(?m)^[ \t]*(?i:set\s*\(|list\s*\(\s*\w+\s)\s*(?:{names})\s[^()]*\)", above)
            for found in (loop, *fillings):
                first, last = (above.count("\n", 0, at) + 1 for at in found.span())
                yield origin._replace(line=first, end_line=last)

    def _final_value(self, name: str, of_environment: bool) -> str | None:
        if of_environment:
            return self.host.getenv(name)
        setting = self.run.setting(name)
        return setting.value if setting else None

    def _replace_in(self, setting: Setting, old: str, new: str, draft: Draft) -> Iterator[Draft]:
        name, origin = setting.name, setting.origin
        if origin.kind == "environment" and origin.name != "CMAKE_ARGS":
            yield from self.replace_in_environment(origin.name or name, old, new, draft)
            return
        if not cmake_lines.ASSIGNMENT.match(self.lines(origin, draft)) and not self._is_presets_variable(setting):
            # CMake may have made an absolute path of what was typed.
            for value in filter(None, (self._cached(name, draft), self.run.cache.value(name))):
                if known(value) and (changed := texts.changed_value(value, old, new)) is not None:
                    yield from self.with_definition(name, changed, draft)
                    break
        if origin.kind == "file":
            yield from self._replace_in_lines(origin, old, new, draft)
            if setting.value and setting.value != old and (part := texts.piece(setting.value, old, new)):
                yield from self._replace_in_lines(origin, setting.value, part, draft)

    def _is_presets_variable(self, setting: Setting) -> bool:
        word = self.run.command.environment.get(setting.name)
        return word is not None and word.origin == setting.origin

    def _replace_in_lines(self, origin: Origin, old: str, new: str, draft: Draft) -> Iterator[Draft]:
        text = self.lines(origin, draft)
        if (origin.file or "").endswith(".json"):
            yield from self.edit(origin, texts.rewritten(text, old, new, _for_json), draft)
            return
        for changed in cmake_lines.rewritten(text, old, new):
            yield from self.edit(origin, changed, draft)

    def define(self, name: str, value: str, draft: Draft) -> Iterator[Draft]:
        if setting := self.run.setting(name):
            yield from self._assign(name, value, setting.origin, draft)
        yield from self.with_definition(name, value, draft)

    def _assign(self, name: str, value: str, origin: Origin, draft: Draft) -> Iterator[Draft]:
        return self.edit(origin, cmake_lines.assigned(self.lines(origin, draft), name, value), draft)

    def _cached(self, name: str, draft: Draft) -> str | None:
        given = cmake_words.definition(self.arguments(draft), name)
        return self.run.cache.value(name) if given is None else given

    def with_definition(self, name: str, value: str, draft: Draft) -> Iterator[Draft]:
        # Without a type, each item of a path's entry would be made absolute.
        is_path = self.run.cache_types.get(name) in ("PATH", "FILEPATH")
        kind = "STRING" if is_path and any(item.startswith("-") for item in value.split(";")) else ""
        if "--workflow" not in draft.command:
            yield self.with_arguments(cmake_words.with_definition(self.arguments(draft), name, value, kind), draft)

    def use_compiler(self, language: str, path: str, draft: Draft) -> Iterator[Draft]:
        chosen = {language: path}
        for other in ("C", "CXX") if language != "CUDA" else ():
            sibling, used = self.sibling_compiler(path, other), self.run.toolchains.get(other)
            if other != language and sibling and used and self.host.real(sibling) != self.host.real(used.compiler.text):
                chosen[other] = sibling
        drafts = list(self.start_afresh(draft))
        for each, program in chosen.items():
            drafts = [new for old in drafts[:1] for new in self._choose(each, program, old)]
        yield from drafts[:1]

    def _choose(self, language: str, path: str, draft: Draft) -> Iterator[Draft]:
        """A compiler is changed wherever it is named, so that no two places disagree."""
        name, toolchain = f"CMAKE_{language}_COMPILER", self.run.toolchains.get(language)
        settings = [self.run.setting(name), *(toolchain.compiler.trace.via if toolchain else ())]
        is_given = cmake_words.definition(self.arguments(draft), name) is not None
        for origin in (each.origin for each in settings if each and each.name == name):
            if origin.kind == "environment" and origin.name in ("CC", "CXX", "CUDACXX") and not is_given:
                yield draft.with_variable(origin.name, path)
            for edited in self._assign(name, path, origin, draft):
                yield from self.with_definition(name, path, edited) if is_given else [edited]
        yield from self.with_definition(name, path, draft)

    def add_flags(self, step: str, flags: list[str], draft: Draft) -> Iterator[Draft]:
        name, added = f"CMAKE_{_LINKED.get(step, step)}_FLAGS", shlex.join(flags)
        edited = draft
        for origin in (overwriting := self._overwriting(name, draft)):
            edited = next(self._with_flags(origin, name, added, edited), edited)
        if overwriting:  # a -D would be lost, or would take the place of the project's default
            yield edited
        cached = self._cached(name, draft) or ""
        if known(cached):
            yield from self.with_definition(name, cached if added in cached else f"{cached} {added}".strip(), edited)
        if setting := self.run.setting(name):
            yield from self._with_flags(setting.origin, name, added, draft)

    def _with_flags(self, origin: Origin, name: str, flags: str, draft: Draft) -> Iterator[Draft]:
        text = self.lines(origin, draft)
        return iter([draft]) if flags in text else self.edit(origin, cmake_lines.with_flags(text, name, flags), draft)

    def _overwriting(self, name: str, draft: Draft) -> list[Origin]:
        """The lines that give a string of flags a value of the project's own, in any directory."""
        targets = [target for target in self.build.targets if target.built][:_MOST_TARGETS]
        steps = (step for target in targets for step in (*target.groups, target.link) if step)
        words = {word.text: word for step in steps for word in step.flags if not word.text.startswith(("-I", "-i"))}
        settings = (self.run.setting(name), *(each for word in words.values() for each in word.trace.via))
        places = dict.fromkeys(each.origin for each in settings if each and each.name == name)
        return [each for each in places if cmake_lines.overwrites(self.lines(each, draft), name)]

    def add_arguments(self, arguments: list[str], draft: Draft) -> Iterator[Draft]:
        yield self.with_arguments((*self.arguments(draft), *arguments), draft)

    def link(self, target: str, libraries: list[str], draft: Draft) -> Iterator[Draft]:
        """In the form of the target's other calls, since CMake refuses a mixture."""
        declared = self.run.targets.get(target)
        form = declared and declared.properties.value(SIGNATURE)
        if form in (None, "keyword", "plain"):
            words = (target, *["PRIVATE"] * (form != "plain"), *(cmake_lines.escaped(each, "") for each in libraries))
            yield from self.add_commands(target, [f"target_link_libraries({' '.join(words)})"], draft)

    def add_commands(self, target: str | None, commands: list[str], draft: Draft) -> Iterator[Draft]:
        """After the top project(), or at the end of the target's directory, where they have the last word."""
        declared = self.run.targets.get(target or "")
        path = f"{declared.directory.source if declared else self.build.source}/CMakeLists.txt"
        text = draft.on(self.host).text(path) or ""
        after = None if target else cmake_lines.end_of_project(text)
        if declared:
            after = text.rstrip().count("\n") + 1
            as_read = self.run.host.text(path) or ""
            if declared.origin.file != path or not cmake_lines.always_runs(as_read, declared.origin.line):
                commands = [f"if(TARGET {target})", *(f"  {each}" for each in commands), "endif()"]
        if after and self.is_editable(path):
            yield draft if draft.has_added(path, commands) else draft.with_lines(self.host, path, after, commands)

    def start_afresh(self, draft: Draft) -> Iterator[Draft]:
        new = afresh(self.host, self.run, draft)
        if "--workflow" not in draft.command or set(new.command) <= {*draft.command, "--fresh"}:
            yield new


def _for_json(text: str, before: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", text).replace("$", "${dollar}")
