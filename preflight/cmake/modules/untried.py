"""Modules that would run a test program, or that matter to no rule. Their results are unknown."""

from __future__ import annotations

from preflight.cmake import interpreter
from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.files import require_file
from preflight.cmake.run import Command, Run
from preflight.cmake.values import known, surely_defined
from preflight.model import OPAQUE


def _cached(position: int, *patterns: str) -> Command:
    def model(run: Run, arguments: list[str]) -> None:
        name = arguments[position]
        for each in (name, *(pattern.format(name) for pattern in patterns)):
            old = run.get(each)
            if old is None or not surely_defined(old):
                run.set_cache(each, OPAQUE)

    return model


def _named_by(*names: str) -> Command:
    def model(run: Run, arguments: list[str]) -> None:
        groups = keywords(arguments, names)
        for name in names:
            if groups.get(name):
                run.set(first(groups, name), OPAQUE)

    return model


def _writes(run: Run, arguments: list[str]) -> None:
    run.disk.write(run.in_binary(arguments[0]), OPAQUE)


def _configure_package_file(run: Run, arguments: list[str]) -> None:
    require_file(run, arguments[0], "configure_package_config_file()")
    _writes(run, arguments[1:])


def _export_header(run: Run, arguments: list[str]) -> None:
    groups = keywords(arguments, ("EXPORT_FILE_NAME", "BASE_NAME"))
    usual = f"{first(groups, 'BASE_NAME', arguments[0]).lower()}_export.h"
    run.disk.write(run.in_binary(first(groups, "EXPORT_FILE_NAME", usual)), OPAQUE)
    run.blur("COMPILER_HAS_(?:HIDDEN_(?:INLINE_)?VISIBILITY|DEPRECATED(?:_ATTR)?)", existing=False)


def _check_pie(run: Run, arguments: list[str]) -> None:
    _named_by("OUTPUT_VARIABLE")(run, arguments)
    for language in run.toolchains:
        run.set(f"CMAKE_{language}_LINK_PIE_SUPPORTED", OPAQUE)


def _nothing(run: Run, arguments: list[str]) -> None:
    """It changes nothing that a rule looks at."""


_CHECKS = {
    "check_c_source_runs": _cached(1),
    "check_cxx_source_runs": _cached(1),
    "check_source_runs": _cached(2),
    "check_struct_has_member": _cached(3),
    "check_variable_exists": _cached(1),
    "check_prototype_definition": _cached(4),
    "check_type_size": _cached(1, "HAVE_{}", "{}_CODE"),
    "test_big_endian": _cached(0),
    "check_pie_supported": _check_pie,
}
_COMMANDS: dict[str, dict[str, Command]] = {
    "ProcessorCount": {"processorcount": lambda run, arguments: run.set(arguments[0], OPAQUE)},
    "CMakePackageConfigHelpers": {
        "configure_package_config_file": _configure_package_file,
        "write_basic_package_version_file": _writes,
        "write_basic_config_version_file": _writes,
    },
    "GenerateExportHeader": {
        "generate_export_header": _export_header,
        "add_compiler_export_flags": interpreter.skip_command,
    },
    "GoogleTest": dict.fromkeys(("gtest_discover_tests", "gtest_add_tests"), _named_by("TEST_LIST")),
    "CPack": {
        f"cpack_{each}": _nothing
        for each in ("add_component", "add_component_group", "add_install_type", "configure_downloads")
    },
    "FindPackageMessage": {"find_package_message": _nothing},
    "CTest": {},
    "InstallRequiredSystemLibraries": {},
}
_PACKAGED_FILES = ("CPACK_PACKAGE_DESCRIPTION_FILE", "CPACK_RESOURCE_FILE_LICENSE", "CPACK_RESOURCE_FILE_README")
_ALSO_INCLUDES_CHECKS = ("CheckTypeSize", "CheckStructHasMember", "GenerateExportHeader", "TestBigEndian")


def load(run: Run, name: str) -> None:
    for command, model in _COMMANDS.get(name.removesuffix("Component"), _CHECKS).items():
        if not known(run.commands.value(command) or OPAQUE):
            run.define(command, model)
    if name in _ALSO_INCLUDES_CHECKS:
        interpreter.invoke(run, "include", ["CheckIncludeFile"])
    if name == "CheckTypeSize":
        for header in ("sys/types.h", "stdint.h", "stddef.h"):
            _cached(0)(run, [f"HAVE_{header.upper().replace('/', '_').replace('.', '_')}"])
    if name == "CTest":
        interpreter.invoke(run, "option", ["BUILD_TESTING", "", "ON"])
        if (is_on := run.is_true("BUILD_TESTING")) is not False:
            run.set("CMAKE_TESTING_ENABLED", "1" if is_on else OPAQUE)
            run.disk.write(f"{run.directory.binary}/DartConfiguration.tcl", OPAQUE)
        run.hidden_targets.append("(?:Experimental|Nightly|Continuous)\\w*")
        run.blur(
            "CTEST_.*|DART_.*|MEMORYCHECK_.*|COVERAGE_(?:COMMAND|EXTRA_FLAGS)|UPDATE_(?:COMMAND|TYPE|OPTIONS)|SITE|BUILDNAME",
            existing=False,
        )
    elif name == "CPack":
        for path in map(run.text, _PACKAGED_FILES):
            if path.startswith("/"):
                require_file(run, path, "CPack")
        for each in ("CPackConfig.cmake", "CPackSourceConfig.cmake"):
            run.disk.write(f"{run.top.binary}/{each}", OPAQUE)
        run.blur("CPACK_.*")
        run.set_all({name: OPAQUE for name, each in run.cache.items() if each and name.startswith("CPACK_")})
