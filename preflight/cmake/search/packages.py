"""find_package: through a find module, a model of one of CMake's, or a package's own config file."""

from __future__ import annotations

import re
from typing import NamedTuple

from preflight.cmake import fetched, interpreter, modules
from preflight.cmake.records import Ignored, Search
from preflight.cmake.run import Run
from preflight.cmake.search import configs
from preflight.cmake.search.places import grouped, scope_of
from preflight.cmake.values import UNKNOWN_BUT_TRUE, bare, items_of, known, printable, split
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import OPAQUE, Setting

_CONFIG_ONLY = frozenset(
    ("CONFIG", "NO_MODULE", "CONFIGS", "NO_CMAKE_PACKAGE_REGISTRY", "NO_CMAKE_BUILDS_PATH",
     "NO_CMAKE_SYSTEM_PACKAGE_REGISTRY")
)  # fmt: skip
_BASIC = frozenset(
    ("", "EXACT", "QUIET", "MODULE", "REQUIRED", "OPTIONAL", "COMPONENTS", "OPTIONAL_COMPONENTS", "GLOBAL",
     "NO_POLICY_SCOPE", "BYPASS_PROVIDER", "REGISTRY_VIEW", "UNWIND_INCLUDE")
)  # fmt: skip
_PREFIX = "PACKAGE_PREFIX_DIR"


class Request(NamedTuple):
    name: str
    version: str
    required: bool
    groups: dict[str, list[str]]


def find_package(run: Run, arguments: list[str]) -> None:
    name, groups = arguments[0], grouped(arguments[1:], (_BASIC | _CONFIG_ONLY) - {""})
    if not known(name):
        run.skip_code(".*_(?:FOUND|VERSION|DIRS?|LIBRAR(?:Y|IES))", ".*::.*", existing=False)
        return
    loose = [each for key in ("", "EXACT", "QUIET", "MODULE", "CONFIG", "NO_MODULE") for each in groups.get(key, [])]
    version = next((each for each in loose if re.match(rf"\d|{OPAQUE}", bare(each))), "")
    required = "REQUIRED" in groups or bool(run.is_true(f"CMAKE_REQUIRE_FIND_PACKAGE_{name}"))
    request = Request(name, version, required, groups)
    run.required_packages += [name] * (required and not run.doubt)
    disabled = run.is_true(f"CMAKE_DISABLE_FIND_PACKAGE_{name}")
    if disabled and not required:
        return
    if disabled and "REQUIRED" in groups and not run.doubt and name.lower() not in run.provided:
        message = f"{name} is required, and CMAKE_DISABLE_FIND_PACKAGE_{name} turns its search off"
        run.reject("command", message, detail=f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=OFF")
    environment = run.command.python_environment
    is_fetched = environment is not None and environment.brings(name)  # and it comes before an installed copy
    if disabled is not False or is_fetched or name.lower() in run.provided or len(run.package_stack) > 30:
        run.skipped_a_package |= is_fetched
        assume(run, name, required or run.provided.get(name.lower(), False), run.provided.get(name.lower(), False))
        return
    variables = _request_variables(request)
    if run.scope.value(f"{name}_FIND_MODULE") and not version and not variables[f"{name}_FIND_COMPONENTS"]:
        # A find module that looks for its package's own config file passes on what it was asked for.
        del variables[f"{name}_FIND_COMPONENTS"]
        exact: dict[str, list[str]] = {"EXACT": []} if run.is_true(f"{name}_FIND_VERSION_EXACT") else {}
        asked = run.text(f"{name}_FIND_VERSION_RANGE") or run.text(f"{name}_FIND_VERSION")
        request = request._replace(version=asked, groups=groups | exact)
    saved = {key: run.scope.find(key) for key in variables}
    if run.version >= "3.29":  # so that a dependency's config file leaves its user's prefix alone
        saved[_PREFIX] = run.scope.find(_PREFIX)
    earlier_failures, earlier_targets = len(run.searches), set(run.local_targets)
    earlier_errors = len(run.rejections)
    run.set_all(variables)
    run.package_stack.append(name)
    try:
        _search(run, request)
    except Unknown:
        assume(run, name, required)
        run.skipped_a_package = True
    finally:
        run.package_stack.pop()
        if _PREFIX in saved and run.version < "3.30" and run.scope.find(_PREFIX) != saved[_PREFIX]:
            run.set(_PREFIX, OPAQUE)  # the releases of 3.29 differ
            del saved[_PREFIX]
        for key, binding in saved.items():
            run.store(run.scope, key, binding)
    if "GLOBAL" in groups or run.is_true("CMAKE_FIND_PACKAGE_TARGETS_GLOBAL"):
        run.targets.update({key[1]: each for key, each in run.local_targets.items() if key not in earlier_targets})
    _conclude(run, request, run.searches[earlier_failures:], len(run.rejections) > earlier_errors)


def _request_variables(request: Request) -> dict[str, str | None]:
    name, version, required, groups = request
    needed = [each for key in ("COMPONENTS", "REQUIRED") for each in groups.get(key, []) if not each[:1].isdigit()]
    optional = groups.get("OPTIONAL_COMPONENTS", [])
    values: dict[str, str | None] = {"COMPONENTS": ";".join([*needed, *optional])}
    values |= {
        f"REQUIRED_{each}": "1" if each in needed else "0" for each in items_of([*needed, *optional]) if known(each)
    }
    values |= {key: "1" for key, on in (("REQUIRED", required), ("QUIETLY", "QUIET" in groups)) if on}
    if version:
        values |= {**configs.version_variables(version), "VERSION_EXACT": str(int("EXACT" in groups))}
    return {"CMAKE_FIND_PACKAGE_NAME": name, **{f"{name}_FIND_{key}": value for key, value in values.items()}}


def _search(run: Run, request: Request) -> None:
    name, groups = request.name, request.groups
    uses_module = groups.keys() <= _BASIC
    redirect = f"{run.text('CMAKE_FIND_PACKAGE_REDIRECTS_DIR')}/{name}".lower()
    if any(path.lower().startswith(redirect) for path in (*run.disk.written, *run.disk.supplied)):
        raise Unknown("the project redirects the search")
    if OPAQUE in groups.get("HINTS", [])[:1]:
        raise Unknown("the arguments are not known")
    prefers_config = uses_module and "MODULE" not in groups and run.is_true("CMAKE_FIND_PACKAGE_PREFER_CONFIG")
    if prefers_config and _load_config(run, request, must=False):
        return
    if not (uses_module and _run_module(run, name)):
        _load_config(run, request, must=True)


def _run_module(run: Run, name: str) -> bool:
    """False if there is no find module for the package."""
    marker = f"{name}_FIND_MODULE"
    outer = run.scope.find(marker)
    run.builtin(marker, "1")
    try:
        if path := modules.in_module_path(run, f"Find{name}.cmake"):
            interpreter.run_file(run, path)
        elif run.command.fetched_versions is not None:  # the real module is newer, and may make more targets
            run.hidden_targets.append(f"(?i:{re.escape(name)})::.*")
        return bool(path) or modules.include_standard(run, f"Find{name}")
    finally:
        run.store(run.scope, marker, outer)


def _load_config(run: Run, request: Request, must: bool) -> bool:
    name, variable = request.name, f"{request.name}_DIR"
    given = run.setting(variable)
    scope = scope_of(run, "PACKAGE", request.groups, name)
    result = configs.find(run, scope, request.groups, request.version)
    considered = [*result.refused, *([(result.file, result.version)] if result.file else [])]
    run.set(f"{name}_CONSIDERED_CONFIGS", ";".join(path for path, _ in considered))
    run.set(f"{name}_CONSIDERED_VERSIONS", ";".join(version or "unknown" for _, version in considered))
    is_inside = result.folder and result.given and is_within(result.folder, result.given)  # the copy that was meant
    is_dropped = result.given and not is_inside and not run.doubt
    if (
        given
        and is_dropped
        and not (given.origin.file or "").startswith(run.text("CMAKE_ROOT"))  # a find module's own guess
        and (given.origin.kind != "cache" or (result.folder and run.host.exists(result.given or "")))
    ):
        run.ignored.append(Ignored("package-folder", given, Setting(name, result.folder, run.place)))
    if result.file is None:
        if run.packages_may_appear:
            raise Unknown("a package manager may supply it")
        if must:
            run.set_cache(variable, f"{variable}-NOTFOUND", "PATH")
            run.set(f"{name}_FOUND", "0")
            failure = Search("package", name, run.place, request.required, variable, printable(request.version))
            failure.looked_in, failure.refused = result.looked_in, result.refused
            run.note_failure(failure)
        return False
    if result.folder != result.given:
        run.set_cache(variable, result.folder, "PATH")
        run.set(variable, result.folder if run.scope.find(variable) and run.policy(126) else None)
    if result.version:
        run.set_all({f"{name}_{key}": value for key, value in configs.version_parts("VERSION", result.version).items()})
    if run.is_true(f"{name}_FOUND") is False:  # a true one stays, and some files test it to run only once
        run.set(f"{name}_FOUND", None)
    run.set(f"{name}_NOT_FOUND_MESSAGE", None)
    interpreter.run_file(run, result.file, "NO_POLICY_SCOPE" not in request.groups)
    found = True if run.scope.value(f"{name}_FOUND") is None else run.is_true_unless_set(f"{name}_FOUND")
    if found is None and not bare(run.text(f"{name}_FOUND")).strip(OPAQUE + ";") and request.required:
        found = True
    run.set_all(
        {
            f"{name}_FOUND": "1" if found or (found is None and request.required) else OPAQUE if found is None else "0",
            f"{name}_CONFIG": result.file,
        }
    )
    if found is False and not any(each.required for each in run.searches[-1:]):
        asked = split(run.text(f"{name}_FIND_COMPONENTS"))
        absent = [printable(each) for each in asked if run.is_true(f"{name}_{each}_FOUND") is False]
        usual = f"{result.file} " + (f"has no component {' or '.join(absent)}" if absent else "turns itself down")
        reason = " ".join(printable(run.text(f"{name}_NOT_FOUND_MESSAGE")).split()) or usual
        run.note_failure(Search("package", name, run.place, request.required, variable, reason=reason))
    return True


def _conclude(run: Run, request: Request, failures: list[Search], has_stopped: bool) -> None:
    name = request.name
    if failures and fetched.may_find_more(run, name):
        run.searches[:] = [each for each in run.searches if each not in failures]
        run.skipped_a_package = True
        assume(run, name, request.required)
    elif has_stopped or any(each.required or each.guarded for each in failures):
        assume(run, name, True)  # so that one absent package gives one finding
    elif not run.doubt and (run.is_true(f"{name}_FOUND") or run.is_true(f"{name.upper()}_FOUND")):
        spellings = (f"{prefix}_VERSION{suffix}" for prefix in (name, name.upper()) for suffix in ("", "_STRING"))
        version = next(filter(None, map(run.get, spellings)), "")
        run.packages[name] = Setting(name, version if known(version) else None, run.place)


def assume(run: Run, name: str, found: bool, was_read: bool = False) -> None:
    """A package that was not read may set the names with its prefix, and make imported targets."""
    if not was_read:
        run.skip_code(f"_?(?i:{re.escape(name)}).*", f"(?i:.*{re.escape(name)}.*)|.*::.*")
        run.set("CMAKE_MINIMUM_REQUIRED_VERSION", UNKNOWN_BUT_TRUE)
        for key in [key for key in run.cache if key.upper().startswith(name.upper())]:
            if (run.cache.value(key) or "").endswith("NOTFOUND"):
                run.set_cache(key, OPAQUE)
    if found:
        run.set(f"{name}_FOUND", UNKNOWN_BUT_TRUE)
