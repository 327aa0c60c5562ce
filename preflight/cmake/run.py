"""One evaluation of a project: the state that all commands share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from preflight.cmake import history, policies, subprojects
from preflight.cmake.arguments import MacroArguments
from preflight.cmake.disk import Disk
from preflight.cmake.history import Note
from preflight.cmake.pace import Pace
from preflight.cmake.policies import Policies
from preflight.cmake.records import (
    CustomCommand,
    Declared,
    Directory,
    Export,
    Ignored,
    Install,
    Query,
    Search,
    Toolchain,
    Trial,
)
from preflight.cmake.reserved import is_binary_tool
from preflight.cmake.signals import DeadEnd
from preflight.cmake.state import State, Table
from preflight.cmake.syntax import Block, Call, Statement
from preflight.cmake.values import POSSIBLE, bare, is_on, known, printable, surely_defined
from preflight.errors import Unknown
from preflight.host import Host
from preflight.invocation.cmake import CMakeCommand
from preflight.model import OPAQUE, Origin, Rejection, Setting, Step, Word
from preflight.probes.cmake import module_commands
from preflight.version import Version


class Definition(NamedTuple):
    block: Block
    parameters: list[str]
    policies: Policies
    macros: tuple[MacroArguments, ...]  # those of the macro in whose body it was defined


Command = Callable[["Run", list[str]], "int | None"]


class Run(State):
    def __init__(self, host: Host, command: CMakeCommand, version: Version, builtins: dict[str, Command]) -> None:
        super().__init__()
        self.host, self.command, self.version, self.builtins = host, command, version, builtins
        self.disk = Disk(self, host)
        self.pace = Pace()
        self.stopped_at: Origin | None = None  # where a limit was met
        self.environment = Table()  # what the project or a preset changed
        self.environment_read: set[str] = set()
        self.multi_configuration = False
        self.reconfigures = True  # false for `cmake --build` in a folder that is up to date

        self.directory = self.top = Directory(command.source, command.folder, self.scope)
        self.directories = [self.top]
        self.properties = Table()
        self.policies = Policies()
        self.policy_stack: list[Policies] = []
        self._newest_policy = policies.last_policy(version)

        self.callables: list[Definition | Command] = []
        self.commands = Table()  # name -> index in `callables`
        self.macros: tuple[MacroArguments, ...] = ()
        self.stack: list[Call] = []
        self.guards: list[list[Note]] = []  # what each enclosing condition read
        self.depth = 0
        self.first_uncertain = 0  # index of the first argument that may be several, or none
        self.parsed: dict[tuple[str, str], list[Statement]] = {}
        self.skipped_a_project = self.skipped_a_package = False
        self.unread_files: list[tuple[str, Origin]] = []

        self.targets: dict[str, Declared] = {}
        self.local_targets: dict[tuple[Directory, str], Declared] = {}  # imported ones, seen only from there down
        self.exports = Table()  # for each target, the sets that install(TARGETS) puts it in
        self.installs: list[Install] = []  # on whichever branch
        self.build_exports: list[Export] = []
        self.installed_exports: dict[str, Origin] = {}
        self.custom_commands: list[CustomCommand] = []
        self.external_paths: list[str] = []  # where external projects work or install; OPAQUE for unknown folders
        self.made_files: set[str] = set()  # by the configure or by a custom command
        self.empty_patterns: dict[Directory, str] = {}  # the last glob of each that matched nothing
        self.split_flags: dict[tuple[str, int], list[Word]] = {}
        self.toolchains: dict[str, Toolchain] = {}
        self.initial_flags: dict[str, str] = {}  # by language, those with which it was enabled
        self.wrapped_kernels: dict[str, tuple[Toolchain, list[Word]]] = {}  # of the old FindCUDA, by their objects
        self.device_modules: dict[str, tuple[Toolchain, Word]] = {}  # its PTX, cubins and fat binaries, with the source
        self.trials: list[Trial] = []
        self.trials_inherit = False  # a file that try_compile reads again has settings for a whole folder
        self.package_stack: list[str] = []
        self.packages_may_appear = False  # a package manager or a dependency provider is at work
        self.provided: dict[str, bool] = {}  # packages that FetchContent made available, and whether we read them
        self.choices = Table()  # the STRINGS property of cache entries
        self.lists_variables = False  # the project asks for all their names, and so may read any
        self.volatile: set[str] = set()  # what a variable_watch() may set at any time
        self.guess: str | None = None  # why the real build may be another than the one read
        self.derived_properties: set[str] = set()
        self.handed_properties: set[str] = set()  # those that a target may get from one that it links
        self.unread_code = False  # something that we did not read may have defined commands
        self.hidden_targets: list[str] = []  # and targets whose names match these expressions
        self.no_targets: set[str] = set()  # but none of these, as the real configure showed
        self.modelled: set[tuple[str, str]] = set()  # CMake's folder, and a module there that a model stands for

        self.rejections: list[Rejection] = []
        self.lasting: list[Rejection] = []  # those of `cmake --build`, which hold though it does not configure
        self.searches: list[Search] = []
        self.packages: dict[str, Setting] = {}  # those that were found, with their versions
        self.required_packages: list[str] = []  # asked for with REQUIRED, whether or not they were read
        self.processes: list[Step] = []  # what execute_process certainly starts
        self.is_starting = False  # the first languages are being enabled, before CMake knows the system's prefixes
        self.may_have_tagged = False  # a process may have fetched or made a git tag
        self.ignored: list[Ignored] = []
        self.failed_queries: list[Query] = []
        # The variables that a link command has certainly read after such a query, and for which target, if one.
        self.linked_variables: set[tuple[str, str | None]] = set()
        self.complaints: dict[str, str] = {}  # by the variables that a failed process has set, what it said
        self.found_names: set[str] = set()  # the libraries, programs and headers that a search may have found
        self.options: dict[str, Origin] = {}  # the cache entries that the project declares

    def policy(self, number: int) -> bool:
        """Whether the policy is NEW."""
        if number > self._newest_policy:
            return False
        if number <= policies.LAST_REMOVED_BY_CMAKE_4 and self.version.major >= 4:
            return True
        chosen = self.policies.setting(number)
        return self.get(f"CMAKE_POLICY_DEFAULT_CMP{number:04}") == "NEW" if chosen is None else chosen

    def policy_is_old(self, number: int) -> bool:
        """Certainly so: nothing that was not read or not known may have chosen it."""
        is_plain = not self.unread_files and known(self.text("CMAKE_MINIMUM_REQUIRED_VERSION") or OPAQUE)
        if not is_plain or self.policy(number) or self._may_have_met(f"CMP{number:04}"):
            return False
        return not self.project_mentions(r"(?i)cmake_policy\s*\(\s*SET\s+[^\s)]*\$")  # a name that is put together

    def _may_have_met(self, word: str) -> bool:
        """Outside any call, the rest of the current file has not run yet."""
        here = self.place if not self.stack else None
        texts = (
            "\n".join(text.split("\n")[: here.line]) if here and path == here.file else text
            for path, text in self.parsed
            if self.host.in_project(path) and word in text
        )
        return any(word in text for text in texts)

    def project_mentions(self, pattern: str) -> bool:
        """Whether a regular expression is found in a file of the project that has been read so far."""
        return any(re.search(pattern, text) for path, text in self.parsed if self.host.in_project(path))

    def was_new_for(self, target: Declared, number: int) -> bool:
        """Whether the policy was NEW where the target was made."""
        is_removed = number <= policies.LAST_REMOVED_BY_CMAKE_4 and self.version.major >= 4
        return is_removed or bool(target.policies.setting(number))

    def may_be_set(self, name: str) -> bool:
        may_be_handed_on = self.skipped_a_project or (self.skipped_a_package and subprojects.is_search_result(name))
        return super().may_be_set(name) or (may_be_handed_on and subprojects.may_export(self, name))

    def search_result(self, name: str) -> str | None:
        """As `get`, for the variable of a find command. What a subproject hands its parent is not searched for."""
        value = self.get(name)
        is_due_later = is_binary_tool(name) and self.scope.find("CMAKE_SYSTEM_LOADED") is None
        may_be_set = self.is_blurred(name) if is_due_later else super().may_be_set(name)
        return value if self.binding(name) or not known(name) or may_be_set else None

    def getenv(self, name: str) -> str | None:
        self.environment_read.add(name)
        if name in self.environment:
            return self.read(self.environment, name)
        if not known(name) or not (self.reconfigures or name in ("HOME", "PATH")):
            return OPAQUE  # the folder was configured in another shell
        value = self.host.getenv(name)
        if value is not None:
            self.reads.append(Note(name, value, Origin("environment", name=name)))
        return value

    def text_of_environment(self, name: str) -> str:
        """A variable that steers a search. A folder that is already configured has its results in the cache."""
        return self.getenv(name) or "" if self.reconfigures or name in ("HOME", "PATH") else ""

    def may_fetch(self, name: str) -> bool:
        """Whether pip may install a package, program, library or header of this name before CMake starts."""
        environment = self.command.python_environment
        is_tool = name in ("ninja", "cmake") and environment is not None and environment.isolated
        return is_tool or (environment is not None and environment.may_hold(name))

    def get_cached(self, name: str) -> str | None:
        self.names_read.add(name)
        return self.read(self.cache, name) if known(name) else OPAQUE

    def tools(self) -> Host:
        """The machine as a tool that CMake starts now would see it."""
        self.pace.before_tool(frozenset((*self.stack, self.site)))
        values = {name: self.environment.value(name) for name in self.environment}
        return self.host.with_environment({name: each for name, each in values.items() if known(each or "")})

    def in_source(self, path: str) -> str:
        return self.disk.resolve(path, self.directory.source)

    def in_binary(self, path: str) -> str:
        return self.disk.resolve(path, self.directory.binary)

    # Targets and commands

    def find_target(self, name: str, directory: Directory | None = None) -> Declared | None:
        place = directory or self.directory
        target, local = self.targets.get(name), self._local_import(name, place)
        # Where an import is not seen, another target or an alias may take its name.
        is_declared = target and target.type and not target.properties.value("ALIASED_TARGET")
        if local and (not is_declared or self._sees(place, local)):
            target = local
        if not (target and target.type):
            return None
        aliased = target.properties.value("ALIASED_TARGET")
        return self.find_target(bare(aliased), target.directory) if aliased and bare(aliased) != name else target

    def _local_import(self, name: str, place: Directory | None) -> Declared | None:
        while place:
            if (target := self.local_targets.get((place, name))) and target.type:
                return target
            place = place.parent
        return None

    def _sees(self, place: Directory, local: Declared) -> bool:
        """Certainly. A directory gets the imports that its parent has when it is entered."""
        is_inherited = place not in self.directories[: local.directories_before]
        return known(local.type) and (place is local.directory or is_inherited)

    def may_hide(self, name: str) -> bool:
        return name not in self.no_targets and any(re.fullmatch(pattern, name) for pattern in self.hidden_targets)

    def lacks_target(self, name: str) -> bool:
        """Whether nothing, read or unread, has made a target of this name."""
        if not name or not known(name) or self.unread_code or self.failed or self.may_hide(name):
            return False
        return self.find_target(name) is None and not any(name == local for _, local in self.local_targets)

    def has_target(self, name: str) -> bool | None:
        target = self.find_target(name)
        if target is None:
            return None if self.may_hide(name) else False
        return surely_defined(target.type) or None

    def has_command(self, name: str) -> bool | None:
        defined = self.commands.value(name)
        if name in self.builtins or (defined and known(defined)):
            return True
        return None if defined or self.unread_code or self.may_be_helper(name) else False

    def may_be_helper(self, name: str) -> bool:
        """Whether the real text of a modelled module has this command, which the model may lack."""
        try:
            return any(name in module_commands(self.host, root, module) for root, module in self.modelled)
        except Unknown:
            return True

    def define(self, name: str, definition: Definition | Command) -> None:
        name = name.lower()
        if previous := self.commands.get(name):
            self.store(self.commands, f"_{name}", previous)
        elif name in self.builtins:
            self.define(f"_{name}", self.builtins[name])
        self.callables.append(definition)
        self.assign(self.commands, name, str(len(self.callables) - 1))

    def skip_code(self, variables: str | None, targets: str | None, existing: bool = True) -> None:
        """Notes code that is not read, with expressions for the variables and the targets that it may define."""
        self.unread_code = True
        if variables:
            self.blur(variables, existing)
        if targets and targets not in self.hidden_targets:
            self.hidden_targets.append(targets)

    # Findings

    @property
    def place(self) -> Origin:
        """The current command or, inside a module of CMake's or of a package, the project's line that led to it."""
        calls = [*self.stack, *([self.site] if isinstance(self.site, Call) else [])]
        own = next((call for call in reversed(calls) if self.host.in_project(call.file)), calls[-1] if calls else None)
        return own.origin if own else Origin("default")

    @property
    def is_in_own_file(self) -> bool:
        """Whether the current command is the project's, and not CMake's or an installed package's."""
        return not isinstance(self.site, Call) or self.host.in_project(self.site.file)

    def word(self, text: str, note: Note | None = None) -> Word:
        source = note or Note(None, text, self.place, self.reads)
        plain = bare(text)
        return Word(plain, lambda: history.trace(plain, source), POSSIBLE not in text)

    def setting(self, name: str) -> Setting | None:
        binding = self.binding(name)
        entry = self.cache.get(name)
        return history.setting(name, *binding, entry[1] if entry else None) if binding else None

    @property
    def failed(self) -> bool:
        return bool(self.rejections) or any(search.required for search in self.searches)

    def reject(self, kind: str, message: str, subject: str = "", detail: str = "", at: Origin | None = None) -> None:
        """CMake stops here. If that is certain it is a finding, and reading goes on in search of more."""
        if self.doubt:
            raise DeadEnd
        rejection = Rejection(kind, printable(message), at or self.place, printable(subject), printable(detail))
        if rejection not in self.rejections:
            self.rejections.append(rejection)

    def switches_on(self) -> list[Setting]:
        """What the user turned on, of the variables that the enclosing conditions tested."""
        notes = {note.name: note for reads in self.guards for note in reads if note.name and is_on(note.text)}
        given = (each for name, note in notes.items() for each in history.given_by_user(name, note))
        return list({each.name: each for each in given}.values())

    def note_failure(self, search: Search) -> None:
        if self.doubt and search.required:
            raise DeadEnd
        if not self.doubt:
            search.asked_by = self.switches_on()
            self.searches.append(search)

    @contextmanager
    def at(self, site: Call | Origin, reads: list[Note] | None = None) -> Iterator[None]:
        """Attributes what is set meanwhile to `site`."""
        saved = self.site, self.reads
        self.site, self.reads = site, reads or []
        try:
            yield
        finally:
            self.site, self.reads = saved
