"""Makes a change in a CMake build: in its arguments, its environment, its presets or its files."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator

from preflight.cmake import lexer
from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.engine.findings import Remedy
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.invocation.cmake import parse_command
from preflight.model import Origin, Setting, Word
from preflight.remedy import cmake_words, texts
from preflight.remedy.cmake_fresh import afresh
from preflight.remedy.draft import Draft, Editor

_FLAGS_STRING = re.compile(r"CMAKE_\w+_FLAGS(?:_\w+)?")
_LINKED = {"executable": "EXE_LINKER", "shared": "SHARED_LINKER", "module": "MODULE_LINKER"}
# A line that a -D has no say over.
_ASSIGNMENT = re.compile(r"(?is)\W*(?:list|string|set(?!.*\bCACHE\b(?!\s+INTERNAL|.*\bFORCE\b)))\s*\(")
_SET = r"(?s)(\W*(?i:set)\s*\(\s*{name})\s.*?(\s+(?:CACHE\s.*|PARENT_SCOPE\s*))?(\)[^()]*)"
_LIST_OF_FLAGS = re.compile(r"(?is)(\W*)(?:list\s*\(\s*(APPEND)\s|set\s*\()\s*(CMAKE_\w+_FLAGS\w*)\s([^()]*)(\).*)")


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
        source, folder = (os.path.relpath(each, self.host.cwd) for each in (parsed.source, parsed.folder))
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
        if origin.name == "-G":
            yield self.with_arguments(cmake_words.with_generator(self.arguments(draft), new), draft)
            return
        settings = via or (Setting(origin.name or "", self._cached(origin.name or "", draft), origin),)
        for setting in settings:
            yield from self._replace_in(setting, old, new, draft)
        if settings[0].value == old and by:
            yield from self._assign(settings[0].name, new, settings[0].origin, draft)
        if used:
            yield from self._replace_in_lines(used, old, new, draft)

    def _replace_in(self, setting: Setting, old: str, new: str, draft: Draft) -> Iterator[Draft]:
        name, origin = setting.name, setting.origin
        if origin.kind == "environment" and origin.name != "CMAKE_ARGS":
            yield from self.replace_in_environment(origin.name or name, old, new, draft)
            return
        if not _ASSIGNMENT.match(self.lines(origin, draft)) and not self._is_presets_variable(setting):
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
        is_json = (origin.file or "").endswith(".json")
        changed = texts.rewritten(text, old, new, _for_json if is_json else _for_cmake)
        if changed is None and ";" in old and ";" not in new:
            changed = _flags_in_one_string(text)
        return self.edit(origin, changed, draft)

    def define(self, name: str, value: str, draft: Draft) -> Iterator[Draft]:
        if setting := self.run.setting(name):
            yield from self._assign(name, value, setting.origin, draft)
        yield from self.with_definition(name, value, draft)

    def _assign(self, name: str, value: str, origin: Origin, draft: Draft) -> Iterator[Draft]:
        """Gives a `set()` that beats the cache another value."""
        text = self.lines(origin, draft)
        if _ASSIGNMENT.match(text) and (found := re.fullmatch(_SET.format(name=re.escape(name)), text)):
            argument = value if re.fullmatch(r"[\w./+:@=-]+", value) else '"' + _for_cmake(value, '"') + '"'
            yield from self.edit(origin, f"{found[1]} {argument}{found[2] or ''}{found[3]}", draft)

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
            drafts = [new for old in drafts[:1] for new in self._choose(f"CMAKE_{each}_COMPILER", program, old)]
        yield from drafts[:1]

    def _choose(self, name: str, path: str, draft: Draft) -> Iterator[Draft]:
        """A compiler that the environment chose is changed there, so that the two do not disagree."""
        setting = self.run.setting(name)
        if (
            setting
            and setting.origin.name in ("CC", "CXX", "CUDACXX")
            and setting.origin.kind == "environment"
            and cmake_words.definition(self.arguments(draft), name) is None
        ):
            yield draft.with_variable(setting.origin.name or name, path)
        yield from self.define(name, path, draft)

    def add_flags(self, step: str, flags: list[str], draft: Draft) -> Iterator[Draft]:
        name, added = f"CMAKE_{_LINKED.get(step, step)}_FLAGS", shlex.join(flags)
        cached = self._cached(name, draft) or ""
        if known(cached):
            yield from self.with_definition(name, cached if added in cached else f"{cached} {added}".strip(), draft)
        if setting := self.run.setting(name):  # the project may set it without a look at the cache
            text = self.lines(setting.origin, draft)
            found = re.fullmatch(rf'(?s)(.*\b{name}\s+"[^"]*)(".*)', text)
            if found and added not in text:
                yield from self.edit(setting.origin, f"{found[1]} {_for_cmake(added, found[1])}{found[2]}", draft)

    def add_arguments(self, arguments: list[str], draft: Draft) -> Iterator[Draft]:
        yield self.with_arguments((*self.arguments(draft), *arguments), draft)

    def start_afresh(self, draft: Draft) -> Iterator[Draft]:
        new = afresh(self.host, self.run, draft)
        if "--workflow" not in draft.command or set(new.command) <= {*draft.command, "--fresh"}:
            yield new


def _for_cmake(text: str, before: str) -> str:
    if len(re.findall(r'(?<!\\)"', before)) % 2:
        return re.sub(r'["\\]|\$(?!<)', r"\\\g<0>", text)
    return re.sub(r'["\\ \t()#\[]|\$(?!<)', r"\\\g<0>", text).replace(";", " ")


def _for_json(text: str, before: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", text).replace("$", "${dollar}")


def _flags_in_one_string(text: str) -> str | None:
    """A command that makes a list of one of CMake's strings of flags, put right."""
    found = _LIST_OF_FLAGS.fullmatch(text)
    if not found or re.search(r"\b(?:CACHE|PARENT_SCOPE)\b", found[4]):
        return None
    indent, appends, name, arguments, rest = found.groups()
    flags = " ".join(each for _, each in lexer.arguments(arguments))
    return f'{indent}string(APPEND {name} " {flags}"{rest}' if appends else f'{indent}set({name} "{flags}"{rest}'
