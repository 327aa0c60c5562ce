"""The C++ toolchain that Bazel configures by itself, and the flags that the options add to it."""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import Any

from preflight.bazel.options import Options
from preflight.bazel.starlark.files import Files
from preflight.bazel.starlark.values import Budget
from preflight.bazel.variables import Variables
from preflight.bazel.workspace import Workspace
from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import OPAQUE, Language, Origin, Word
from preflight.patterns import lazy_pattern
from preflight.probes import witness
from preflight.version import Version

# With one of these the actions may run on another machine.
ELSEWHERE = ("host_platform", "extra_execution_platforms", "remote_executor", "experimental_docker_image")
_CHANGE_FLAGS = ("no_copts_tokenization", "-default_compile_flags")
_LEGACY_DECIDERS = ("crosstool_top", "host_crosstool_top", "compiler")
_MODE_FLAGS = {"opt": ("-O2", "-D_FORTIFY_SOURCE=1", "-DNDEBUG"), "dbg": ("-g",)}
_FEATURE_FLAGS = {
    "asan": "-fsanitize=address",
    "tsan": "-fsanitize=thread",
    "ubsan": "-fsanitize=undefined",
    "coverage": "--coverage",
    "opt": "-DNDEBUG",
    "-default_compile_flags": "-std=" + OPAQUE,
}
# A repeated group, two repetitions, many choices, or what Java reads otherwise than Python.
_MAY_BACKTRACK = lazy_pattern(r"\)[*+{]|[*+{].*[*+{]|(?:[?(][^?(]*){4}|\(\?|\[\[|&&")
ACTION_PATH = ("/bin", "/usr/bin", "/usr/local/bin")
NATIVE_CPUS = {"x86_64": "k8"}


def uses_crosstool(options: Options, major: int | None) -> bool:
    """Whether --crosstool_top may count: it does only where toolchain resolution is off."""
    resolves = options.is_on("incompatible_enable_cc_toolchain_resolution", (major or 0) >= 7)
    return (major or 0) < 8 and not resolves


def suite_key(options: Options, cpu: str) -> str:
    """The entry of a `cc_toolchain_suite` that Bazel takes."""
    return "|".join(filter(None, (cpu, options.value("compiler"))))


def maps_platforms(options: Options, files: Files) -> bool:
    """Whether a mapping may turn flags into a platform, or a platform into flags."""
    return bool(options.value("platform_mappings")) or files.folders.exists("platform_mappings")


def has_fixed_environment(options: Options, major: int | None) -> bool:
    """Whether actions get a fixed PATH, and no LD_LIBRARY_PATH."""
    return options.is_on("incompatible_strict_action_env", (major or 0) >= 9)


def mode_of(options: Options, for_tools: bool) -> str:
    name, default = ("host_compilation_mode", "opt") if for_tools else ("compilation_mode", "fastbuild")
    return (options.value(name) or default).lower()


def why_another_may_compile(options: Options, workspace: Workspace) -> str | None:
    if options.value("extra_toolchains"):
        return "--extra_toolchains decides which compiler runs"
    return workspace.toolchain_doubt


def find_compiler(host: Host, options: Options, variables: Variables, major: int | None) -> Word:
    """CC as repository rules see it, or else gcc. Raises Unknown if the machine or an option rules that out."""
    if host.platform.system != "Linux":
        raise Unknown(f"Bazel's choice of compiler on {host.platform.system} is not modelled")
    for name in ("platforms", *ELSEWHERE, *(_LEGACY_DECIDERS if uses_crosstool(options, major) else ())):
        if options.value(name):
            raise Unknown(f"--{name} decides which compiler runs")
    if options.value("cpu") not in ("", NATIVE_CPUS.get(host.platform.machine, host.platform.machine)):
        raise Unknown("--cpu decides which compiler runs")
    if any("local_config_cc" in str(flag.value) for flag in options.every("override_repository")):
        raise Unknown("--override_repository replaces the C++ toolchain")
    if variables.text("BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN") == "1":
        raise Unknown("BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN turns off the search for a compiler")
    return find_program(variables, "CC", "gcc")


def find_program(variables: Variables, variable: str, default: str) -> Word:
    """The whole value is one program. It stays as it is given if it is absolute, or is not on PATH."""
    name = variables.text(variable)
    word = variables.get(variable) if name else None
    word = word.derive(name) if word else Word(default, Origin("default", name=variable))
    if os.path.isabs(word.text):
        return word
    if re.match(r"\S*[/%@]", word.text):
        raise Unknown(f"how Bazel resolves {variable}={word.text} is not known")
    return word.derive(variables.which(word.text) or word.text)


class Toolchain:
    def __init__(
        self,
        host: Host,
        compiler: Word,
        options: Options,
        variables: Variables,
        bazel: Version | None,
        workspace: Workspace,
    ) -> None:
        self.compiler = compiler
        self._host, self._options, self._variables = host, options, variables
        self._bazel, self._workspace = bazel, workspace

    def serves(self, language: Language, for_tools: bool) -> bool:
        """Whether it is known how it builds such code."""
        return True

    def loses_flags_by(self, feature: Any) -> bool:
        """Whether this feature of a target takes some of its flags away, or has them read in another way."""
        return feature in _CHANGE_FLAGS

    @property
    def rewrites_commands(self) -> bool:
        """Whether a target's own flags may reach the compiler in another form, or not at all."""
        return False

    def compile_flags(self, language: Language, for_tools: bool) -> tuple[list[Word], list[Word]]:
        """What comes before a target's defines and include folders, and what comes between them and its `copts`."""
        prefix = "host_" if for_tools else ""
        own = [Word(text) for text in ("-Wall", *_MODE_FLAGS.get(mode_of(self._options, for_tools), ()), "-fPIC")]
        own.append(Word("-D__SSP__", certain=False))  # for -fstack-protector, which is not worth a trial
        if self._bazel is None or self._bazel < "7":  # later it takes a dependency on the runfiles library
            own.append(Word("-DBAZEL_CURRENT_REPOSITORY", certain=False))
        if self._variables.has_relative_header_folder:
            own.append(Word(f"-I{OPAQUE}"))
        if language == "C":
            return own + self._listed("BAZEL_CONLYOPTS"), self.given(f"{prefix}copt", f"{prefix}conlyopt")
        return own + self.cxx_defaults, self.given(f"{prefix}copt", f"{prefix}cxxopt")

    def feature_flags(self, own: list[Word], for_tools: bool) -> list[Word]:
        """What features add to compiles and links. Which of them a release has, and a package turns off, is open."""
        words = [*own, *self.given("host_features" if for_tools else "features")]
        flags = [word.derive(_FEATURE_FLAGS[word.text], False) for word in words if word.text in _FEATURE_FLAGS]
        return flags + [word.derive(word.text, False) for word in self._coverage]

    @property
    def _coverage(self) -> list[Word]:
        flag = self._options.last("collect_code_coverage")
        if not (self._options.is_on("collect_code_coverage") if flag else self._options.command == "coverage"):
            return []
        is_native = self._variables.get("BAZEL_USE_LLVM_NATIVE_COVERAGE")
        if is_native and is_native.text == "1":
            return [is_native.derive("-fprofile-instr-generate")]
        return [Word("--coverage", flag.origin if flag else Origin("argument", name="coverage"))]

    def instrumenting_link_flags(self) -> list[Word]:
        """Those that the command certainly gives every link but a tool's, unless a feature is turned off."""
        if not self._bazel or self._bazel.major != 7 or self._workspace.may_download_rules_cc:
            return []
        sanitizers = (word for word in self.given("features") if word.text in ("asan", "tsan", "ubsan"))
        return [*self._coverage, *(word.derive(_FEATURE_FLAGS[word.text]) for word in sanitizers)]

    @property
    def name(self) -> str | None:
        """What a `select()` knows the compiler as. Unless told, Bazel goes by what it prints: for gcc, its name."""
        try:
            if stated := self._variables.text("BAZEL_COMPILER"):
                return stated if stated in ("gcc", "clang") else None
        except Unknown:
            return None
        program = os.path.basename(self.compiler.text)
        known = (
            re.fullmatch(r"(gcc)|(clang)(?:\+\+)?(?:-\d+)?", program) if self._bazel and self._bazel >= "6" else None
        )
        return (known[1] or known[2]) if known else None

    def given(self, *names: str) -> list[Word]:
        return [flag.word for name in names for flag in self._options.every(name) if flag.value]

    @cached_property
    def cxx_defaults(self) -> list[Word]:
        if self._variables.get("BAZEL_CXXOPTS") is not None:
            return self._listed("BAZEL_CXXOPTS")
        bazel = self._bazel
        if bazel is None or bazel.major == 8 or bazel.parts == (6,):
            return [Word("-std=" + OPAQUE)]
        if bazel < "8" and self._workspace.may_download_rules_cc:  # C++14 or 17, by the release of that
            return [Word("-std=" + OPAQUE)]
        return [Word("-std=c++0x" if bazel < "6.4" else "-std=c++14" if bazel < "8" else "-std=c++17")]

    def _listed(self, variable: str) -> list[Word]:
        """The items of a colon-separated variable, in which % escapes the next character."""
        word = self._variables.get(variable)
        items = re.findall(r"(?:%.|[^:])+", word.text) if word else []
        return [word.derive(re.sub(r"%(.)", r"\1", each)) for each in items if word]

    def link_flags(self, for_tools: bool, own: list[Word]) -> list[Word]:
        """`own` are the `linkopts` of a target and of what it links."""
        return [*self._listed("BAZEL_LINKOPTS"), *own, *self.given("host_linkopt" if for_tools else "linkopt")]

    def implied_link_options(self, for_tools: bool) -> tuple[str, ...]:
        return ("--gc-sections",) if mode_of(self._options, for_tools) == "opt" else ()

    def links_dynamically(self, linkstatic: bool | None) -> bool:
        """Whether the libraries of a rule with this attribute may be linked as shared ones."""
        mode = self._options.value("dynamic_mode").lower()
        return mode == "fully" or (mode != "off" and not linkstatic)

    @property
    def may_split_link_options(self) -> bool:
        """Bazel 6 writes them unquoted into a file of arguments, where a blank parts them. Bazel 7.7 does not."""
        is_unquoted = any("gcc_quoting" in word.text for word in self.given("features", "host_features"))
        return is_unquoted or self._bazel is None or self._bazel < "7.7"

    @property
    def links_unseen_libraries(self) -> bool:
        return any("custom_malloc" in flag.name or "link_extra_lib" in flag.name for flag in self._options.flags)

    @property
    def has_usual_libraries(self) -> bool:
        return self._variables.get("BAZEL_LINKLIBS") is None

    def around_link(self, kind: str) -> tuple[list[Word], list[Word]]:
        """What it puts before and after the options of an `executable` or a `shared` library."""
        usual = [Word("-lstdc++"), Word("-lm")]
        return self.linker, usual if self.has_usual_libraries else self._listed("BAZEL_LINKLIBS")

    @cached_property
    def linker(self) -> list[Word]:
        """Bazel takes lld, or else gold, if the compiler can link with it."""
        try:
            for flag in ("-fuse-ld=lld", "-fuse-ld=gold"):
                if witness.links(self._host, self.compiler.text, "C", (flag,), witness.PROGRAM).passed:
                    return [Word(flag)]
        except Unknown:
            return [Word("-fuse-ld=" + OPAQUE)]
        return []

    def why_actions_cannot_link(self) -> str | None:
        """Bazel chooses its linker under the user's PATH, but an action may get a fixed one."""
        options, bazel = self._options, self._bazel
        settings = [*options.every("action_env"), *options.every("host_action_env")]
        if any(str(flag.value).partition("=")[0].endswith("PATH") for flag in settings):
            return None
        # From Bazel 8 on the toolchain comes from rules_cc, whose releases differ in this.
        if not bazel or bazel >= "8" or not options.is_on("incompatible_strict_action_env"):
            return None
        flags = tuple(word.text for word in self.linker if word.certain)
        in_action = self._host.with_environment({"PATH": ":".join((*ACTION_PATH, os.path.dirname(self.compiler.text)))})
        outcome = witness.links(in_action, self.compiler.text, "C", flags, witness.PROGRAM) if flags else None
        return outcome.reason if outcome and not outcome.passed else None

    def refuses_start_lib(self, linker_flag: str) -> bool:
        """With lld or gold, Bazel hands over a library as its objects after --start-lib, whichever linker then runs."""
        options = self._options
        features = (word.text for word in self.given("features", "host_features"))
        is_off = not options.is_on("start_end_lib", True) or "-supports_start_end_lib" in features
        if is_off or not self._bazel or self._bazel >= "8" or not self.linker or OPAQUE in self.linker[0].text:
            return False
        flags = (linker_flag, "-Wl,--start-lib", "-Wl,--end-lib")
        log = witness.links(self._host, self.compiler.text, "C", flags, witness.PROGRAM).log
        return "unrecognized option '--start-lib'" in log

    def why_actions_cannot_compile(self) -> str | None:
        """Bazel tries the compiler under the user's LD_LIBRARY_PATH, but an action may get none."""
        is_strict = has_fixed_environment(self._options, self._bazel.major if self._bazel else None)
        is_lost = (
            is_strict and self._host.getenv("LD_LIBRARY_PATH") and not self._variables.is_passed("LD_LIBRARY_PATH")
        )
        if not is_lost or os.path.dirname(self.compiler.text) in ("/bin", "/usr/bin"):
            return None
        in_action = self._host.with_environment({"LD_LIBRARY_PATH": None})
        log = witness.compiles(in_action, self.compiler.text, "C", (), witness.PROGRAM).log
        found = re.search(r"error while loading shared libraries: [^:]+|version \S+ not found", log)
        is_cause = found and witness.compiles(self._host, self.compiler.text, "C", (), witness.PROGRAM).passed
        return found[0] if found and is_cause else None

    def per_file_flags(self, label: str, path: str, for_tools: bool, budget: Budget) -> list[Word]:
        words = []
        for flag in self._options.every("host_per_file_copt" if for_tools else "per_file_copt"):
            filters, _, flags = str(flag.value).partition("@")
            budget.spend(5 + len(flags) // 20 + (filters.count(",") + 1) * len(label + path) ** 2 // 2000)
            applies = None if OPAQUE in path else _filters_match(_comma_list(filters), (label, path))
            if applies is not False:
                words += [Word(text, flag.origin, bool(applies)) for text in _comma_list(flags)]
        return words


def _comma_list(text: str) -> list[str]:
    return [each.replace("\\,", ",") for each in re.split(r"(?<!\\),", text) if each]


def _trimmed(pattern: str) -> str:
    """A search needs no `.*` at either end."""
    return re.sub(r"^\^?\.\*(?![?+])|(?<!\\)\.\*\$?$", "", pattern)


def _filters_match(filters: list[str], names: tuple[str, ...]) -> bool | None:
    """Whether one of the names passes Bazel's list of regular expressions; None if they are not safe to try."""
    if sum(map(len, filters)) > 500:
        return None
    wanted = [_trimmed(each.removeprefix("+")) for each in filters if not each.startswith("-")]
    unwanted = [_trimmed(each[1:]) for each in filters if each.startswith("-")]
    if any(_MAY_BACKTRACK.search(each) for each in (*wanted, *unwanted)):
        return None
    try:
        return any(
            not any(re.search(each, name) for each in unwanted)
            and any(re.search(each, name) for each in wanted or [""])
            for name in names
        )
    except re.error:
        return None
