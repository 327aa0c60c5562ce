"""The commands of a build that run LLVM's tools."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from operator import itemgetter

from preflight.errors import Unknown
from preflight.facts.base import Facts, Value, fact
from preflight.facts.context import Context
from preflight.facts.link.code import Code, groups_in
from preflight.facts.link.search import outputs
from preflight.facts.link.settable import Settable
from preflight.facts.llvm import installs
from preflight.facts.step_programs import may_hide_failure
from preflight.host.files import is_within
from preflight.model import Origin, Step, Target, Word
from preflight.probes import clang_cuda, llvm

_REWRITERS = ("llvm-link", "opt", "llvm-as", "llvm-extract", "llvm-dis")
# The options that leave clang's own CUDA headers in use, and add no include folder but by `-I` and `-isystem`.
_LEAVES_CUDA_HEADERS = (
    r"-(?:[cSgox]|O\w?|I.*|isystem.*|std=.*|emit-llvm|no(?:cuda|gpu)lib|f(?!modules)[\w=-]+|W[\w=-]+|[DU](?!_).*"
    r"|-cuda-(?:path=.*|gpu-arch=\w+|(?:device|host)-only)|-offload-arch=\w+)"
)
_JOINED_OUTPUT = r"--?o=(.*)|-o(.*\.(?:ll|bc))"
PIPE = "what is piped on"


class Tool(Settable):
    """A program of LLVM that the build runs, the LLVM library in a program, or what wrote a prebuilt file."""

    def __init__(self, context: Context, word: Word, name: str, release: int | None = None, folder: str = "") -> None:
        super().__init__(context, word)
        self._name = name
        self._release = release
        self._folder = folder

    @fact
    def name(self) -> str:
        """Such as clang, llvm-link or opt; LLVM if it is no program."""
        return self._name

    @property
    def path(self) -> str:
        if path := self.context.host.which(self.text):
            return path
        raise Unknown(f"{self} was not found")

    @fact
    def release(self) -> int:
        """The major version of LLVM."""
        return self._release or llvm.tool_release(self.context.host, self.path).major

    @property
    def folder(self) -> str:
        return self._folder if self._release else os.path.dirname(self.context.host.real(self.path))


class Command(Facts):
    """One run of a tool of LLVM in a custom command. It prints as the tool."""

    def __init__(self, tool: Tool, words: list[Word], step: Step, owner: Target, piped: Command | None) -> None:
        self._tool = tool
        self._words = [word for word in words if word.certain]
        self._whole = len(self._words) == len(words)
        self.step = step
        self.owner = owner
        texts = [word.text for word in self._words]
        emits = _emits_bitcode(texts)
        output = next((after for flag, after in pairwise(texts) if flag in ("-o", "--o", ">")), None)
        joined = (found[1] or found[2] for text in texts if (found := re.fullmatch(_JOINED_OUTPUT, text)))
        output = output or next(joined, None)
        others = {output, *(after for flag, after in pairwise(texts) if flag in ("-MT", "-MQ", "-MF", "2>", ">>"))}
        files = [text for text in texts if text not in others and not text.startswith("-")]
        files = files[:1] if tool.name == "lli" else files  # the rest is for the program that it runs
        if tool.name == "llvm-dis" and not output and files:
            output = files[-1].removesuffix(".bc") + ".ll"
        if emits and not output and files:
            output = os.path.splitext(os.path.basename(files[-1]))[0] + (".ll" if "-S" in texts else ".bc")
        absolute = tool.context.host.absolute
        self.reads = [text if text.startswith("\0") else absolute(text, step.folder) for text in files]
        self.reads += [piped.writes] if piped and piped.writes and piped.writes.endswith(PIPE) else []
        self.writes: str | None = None
        # With either flag, two releases agree about pointers, and the older one may read the rest too.
        self.reads = [] if {"-opaque-pointers", "--opaque-pointers"} & {*texts} else self.reads
        if (emits or tool.name in _REWRITERS) and "-no-opaque-pointers" not in texts:
            self.writes = absolute(output, step.folder) if output not in (None, "-") else f"{id(self)}/{PIPE}"
        self.debug_info = emits and has_debug_info(texts)
        self.strips = any(
            re.search(r"\bstrip(?:-debug)?(?:,|$)|--write-experimental-debuginfo", each) for each in texts
        )

    @property
    def origin(self) -> Origin:
        return self._tool.origin

    def __str__(self) -> str:
        return str(self._tool)

    @fact
    def tool(self) -> Tool:
        """The program."""
        return self._tool

    @fact
    def options(self) -> list[Value]:
        """Its arguments that start with a dash."""
        if not self._whole:
            raise Unknown(f"some arguments of {self} are known only when configuring")
        values = [word for before, word in pairwise(self._words) if before.text in ("-mattr", "--mattr")]
        return [Value(word) for word in self._words if word.text.startswith("-") and word not in values]

    @fact
    def refused_option(self) -> Value | None:
        """The first option at which opt or llc stops on an empty module. A plugin may add options, so none with one."""
        options = self.options if self._tool.name in ("opt", "llc") else []
        if any(re.match("--?load", each.text) for each in options) or any(w.text[:1] == "@" for w in self._words):
            return None
        if any(map(may_hide_failure, self.step.commands)):
            return None
        last = {each.text.lstrip("-").partition("=")[0]: each for each in options}
        if "march" in last:  # it overrides the triple's architecture
            last.pop("mtriple", None)
        return next((each for each in last.values() if llvm.is_tried(each.text) and self._refusal_of(each)), None)

    @fact
    def refusal(self) -> str | None:
        """What the tool says of that option."""
        return self._refusal_of(self.refused_option) if self.refused_option else None

    def _refusal_of(self, option: Value) -> str | None:
        return llvm.refusal(self._tool.context.host, self._tool.path, option.text)

    @fact
    def toolkit_error(self) -> str | None:
        """What clang says of any CUDA source with the toolkit in `--cuda-path`, if it lacks a header."""
        context, texts = self._tool.context, [word.text for word in self._words]
        root = next(
            (text.removeprefix("--cuda-path=") for text in reversed(texts) if text.startswith("--cuda-path=/")), ""
        )
        if not (root and self._whole and self.step.runs and any(text.endswith(".cu") for text in texts)):
            return None
        options = (text for text in texts if text.startswith(("-", "@")))
        if any(word.opaque for word in self._words) or not all(
            re.fullmatch(_LEAVES_CUDA_HEADERS, each) for each in options
        ):
            return None
        has_variables = any(word.text == "env" for line in self.step.commands for word in line)
        if has_variables or any(map(may_hide_failure, self.step.commands)) or ("-x" in texts and "cuda" not in texts):
            return None
        reason = clang_cuda.toolkit_error(context.host, self._tool.path, root)
        header = re.search(r"'([\w.]+)' file not found", reason or "")
        return reason if header and not self._may_find(header[1], root) else None

    def _may_find(self, header: str, root: str) -> bool:
        """Any argument may be an include folder. The command itself writes no header."""
        host, build = self._tool.context.host, self._tool.context.build
        folders = (f"{root}/include", *(re.sub("^-(?:I|isystem)", "", word.text) for word in self._words))
        places = [f"{host.absolute(each, self.step.folder)}/{header}" for each in folders]
        is_alone = sum(len(each.commands) for each in self.owner.steps) == 1
        made = [each.path for each in build.suppliers if not (is_alone and each.target is self.owner)]
        made += build.configured
        return any(host.exists(place) or any(is_within(place, each) for each in made) for place in places)

    @property
    def plugins(self) -> list[Target]:
        """Those that the build makes and this command loads."""
        made = (self._tool.context.shared(outputs).get(word.text.rpartition("=")[2]) for word in self._words)
        loads = any(re.match("--?(?:load|fpass-plugin|fplugin)", word.text) for word in self._words)
        return [each for each in made if loads and each and each.kind in ("shared", "module")]

    @property
    def runs_passes(self) -> bool:
        """clang loads a pass plugin only to generate code, and only under the new pass manager."""
        if not self._tool.name.startswith("clang"):
            return True
        stops = any(
            re.fullmatch(r"-(?:E|MM?|###|fsyntax-only|flegacy-pass-manager)", word.text) for word in self._words
        )
        has_source = any(path.endswith((".c", ".cc", ".cpp", ".cxx", ".ll", ".bc")) for path in self.reads)
        return self._whole and has_source and not stops and self._tool.release >= 13

    def loads_as_pass_plugin(self, plugin: Target) -> bool:
        line = " ".join(word.text for word in self._words)
        return bool(re.search(rf"-(?:load-|f)pass-plugin[= ]{re.escape(plugin.output or '')}(?: |$)", line))

    @fact
    def plugin_llvm(self) -> installs.Install | None:
        """The LLVM against whose passes a plugin is compiled, which the build makes and this command loads."""
        context = self._tool.context
        for group in (group for each in self.plugins for group in context.shared(groups_in, each)):
            if context.shared(Code, group).mentions(r"\b(?:PassInfoMixin|RegisterPass|PluginASTAction)\b"):
                return context.shared(installs.included, group)
        return None


def _emits_bitcode(texts: list[str]) -> bool:
    lto = next((text != "-fno-lto" for text in reversed(texts) if re.fullmatch(r"-f(?:no-)?lto(?:=\w+)?", text)), False)
    return bool({"-emit-llvm", "-emit-llvm-bc"} & {*texts}) or ("-c" in texts and lto)


def has_debug_info(flags: list[str]) -> bool:
    """More than line tables, and in the release's own format."""
    levels = [flag for flag in flags if re.fullmatch(r"-g(?:\d|gdb\d?|dwarf.*|line-\w+-only|mlt)?", flag)]
    has_variables = levels and not re.fullmatch(r"-g(?:gdb)?[01]|-gline.*|-gmlt", levels[-1])
    return bool(has_variables) and not any("write-experimental-debuginfo" in flag for flag in flags)


def commands_of(context: Context, owner: Target) -> list[Command]:
    found = []
    for step in owner.steps:
        may_change_path = any(word.text in ("export", "source") for line in step.commands for word in line)
        for line in () if may_change_path else step.commands:
            last: Command | None = None
            programs = list(_programs(context, line))
            for at, (words, piped) in enumerate(programs, 1):
                later = [each for each, _ in takewhile(itemgetter(1), programs[at:])]
                # A pipe has the status of its last program, and one such as tee passes on any input.
                tool = _tool(context, words) if not later or _tool(context, later[-1]) else None
                last = Command(tool, words[1:], step, owner, last if piped else None) if tool else None
                found += [last] if last else []
    return found


def files_given_to(context: Context, program: Target) -> Iterator[str]:
    """The arguments, as paths, with which the build certainly runs a program of its own."""
    steps = (step for owner in context.build.targets if owner.built for step in owner.steps if step.runs)
    for step in steps:
        for (first, *arguments), _ in (each for line in step.commands for each in _programs(context, line)):
            if first.certain and first.text in (program.name, program.output):
                yield from (
                    os.path.normpath(os.path.join(step.folder, each.text)) for each in arguments if each.certain
                )


def may_be_edited(context: Context, path: str) -> bool:
    """Whether it is IR as text, which another program is given too. Projects adapt it to an older reader with sed."""
    if not path.endswith(".ll"):
        return False
    lines = (line for owner in context.build.targets for step in owner.steps for line in step.commands)
    others = (words for line in lines for words, _ in _programs(context, line) if not _tool(context, words))
    texts = (word.text for words in others if "echo" not in (each.text for each in words[:3]) for word in words)
    return any(os.path.basename(path) in text or "*.ll" in text for text in texts)


def _tool(context: Context, words: list[Word]) -> Tool | None:
    program = words[0]
    named = re.fullmatch(llvm.TOOLS, os.path.basename(program.text).removesuffix(".exe"))
    if not program.certain or not (named or any(word.certain and word.text == "-emit-llvm" for word in words)):
        return None
    if not os.path.dirname(program.text) and any(each.name == program.text for each in context.build.targets):
        return None
    return Tool(context, program, named[1] if named else "clang")


def _programs(context: Context, words: list[Word]) -> Iterator[tuple[list[Word], bool]]:
    """Each program of a line with its arguments, without `cmake -E env` or `time`, and whether it reads a pipe."""
    if any(word.text == "||" for word in words):  # a failure there may not stop the build
        return
    start, piped = 0, False
    for at, text in enumerate([*(word.text for word in words), "&&"]):
        if text in ("&&", ";", "|"):
            command, start = words[start:at], at + 1
            if [word.text for word in command[1:3]] in (["-E", "env"], ["-E", "time"]):
                command = command[3:]
                settings = list(takewhile(lambda word: "=" in word.text, command))
                command = command[len(settings) :]
                paths = [each for each in settings if each.text.startswith("PATH=")]
                if command and paths and "/" not in command[0].text:
                    command[0] = _on_path(context, command[0], paths[-1])
            if command:
                yield command, piped
            piped = text == "|"


def _on_path(context: Context, name: Word, setting: Word) -> Word:
    """It is certain only if a plain folder, before any other, holds it."""
    for folder in setting.text.removeprefix("PATH=").split(":") if setting.certain else ():
        if not re.fullmatch(r"/[\w./+-]*", folder) or context.may_hold_more(folder):
            break
        if path := context.host.which(f"{folder}/{name.text}"):
            return setting.derive(path, name.certain)
    return name.derive(name.text, certain=False)
