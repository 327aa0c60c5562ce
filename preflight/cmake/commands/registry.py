"""The table of CMake's commands."""

from __future__ import annotations

from collections.abc import Callable

from preflight.cmake.commands.forms import as_of
from preflight.cmake.run import Command, Run
from preflight.errors import Unknown
from preflight.version import Version

_COMMANDS: dict[str, tuple[Command, str]] = {}


def command(*names: str, since: str = "2") -> Callable[[Command], Command]:
    """Registers a model of a command. One that raises Unknown, or meets a form it lacks, is skipped."""

    def register(model: Command) -> Command:
        _COMMANDS.update(dict.fromkeys(names, (model, since)))
        return model

    return register


def introduced(name: str) -> Version | None:
    return Version(_COMMANDS[name][1]) if name in _COMMANDS else None


def commands_of(version: Version) -> dict[str, Command]:
    available = {since: version >= since for _, since in _COMMANDS.values()}
    return {name: as_of(version, name, model) for name, (model, since) in _COMMANDS.items() if available[since]}


@command(
    "export_library_dependencies", "include_regular_expression",
    "install_files", "install_programs", "install_targets", "set_tests_properties", "source_group", "subdir_depends",
    "output_required_files", "mark_as_advanced", "include_external_msproject",
)  # fmt: skip
def no_effect(run: Run, arguments: list[str]) -> None:
    """These change nothing that a rule looks at."""


@command(
    "build_command", "build_name", "fltk_wrap_ui", "get_test_property", "load_command",
    "qt_wrap_cpp", "qt_wrap_ui", "remove", "site_name", "use_mangled_mesa", "utility_source", "variable_requires",
    "create_test_sourcelist", "if", "else", "elseif", "endif", "foreach", "endforeach", "while",
    "endwhile", "function", "endfunction", "macro", "endmacro",
)  # fmt: skip
def not_modelled(run: Run, arguments: list[str]) -> None:
    raise Unknown("not modelled")


command("block", "endblock", since="3.25")(not_modelled)
command("cmake_file_api", since="3.27")(no_effect)
command("cmake_instrumentation", since="4.0")(no_effect)
command("cmake_diagnostic", "discover_tests", since="4.4")(not_modelled)


@command("cmake_pkg_config", since="3.31")
def cmake_pkg_config(run: Run, arguments: list[str]) -> None:
    run.blur("PKGCONFIG_.*|CMAKE_PKG_CONFIG_.*")
    run.hidden_targets.append("PkgConfig::.*")
