"""A target's link step."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping

from preflight.cmake import cuda
from preflight.cmake.generate import flags, implied
from preflight.cmake.generate.expressions import OBJECTS_OF, Context, evaluate
from preflight.cmake.generate.imported import imported_location, imported_property
from preflight.cmake.generate.requirements import Entry, Library, Requirements, distinct
from preflight.cmake.records import Declared, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.values import bare, is_on, known, possibly, shell_words, split
from preflight.model import OPAQUE, Link, LinkItem, Target, Word
from preflight.patterns import lazy_pattern

_FLAG_VARIABLES = {"EXECUTABLE": "EXE", "SHARED_LIBRARY": "SHARED", "MODULE_LIBRARY": "MODULE"}
_RULES = {"EXE": "LINK_EXECUTABLE", "SHARED": "CREATE_SHARED_LIBRARY", "MODULE": "CREATE_SHARED_MODULE"}
_IN_SYSTEM_FOLDER = lazy_pattern(r"(?:/usr)?/lib(?:32|64)?(?:/gcc/.*|/\w+-linux-\w+)?/[^/]+")
_LIBRARY_FILE = lazy_pattern(r"(?:lib)?([^/:]*)\.(so|a|dylib)(?:\.[\d.]+)?")


def _of_nvccs_host(run: Run, of_cxx: Toolchain) -> Toolchain:
    """More is known of the C++ compiler, which is usually the same program."""
    host = cuda.link_driver(run)
    is_another = (
        host and host.compiler.certain and run.host.real(host.compiler.text) != run.host.real(of_cxx.compiler.text)
    )
    return host if host and is_another else of_cxx


def link_step(
    requirements: Requirements,
    context: Context,
    libraries: list[tuple[Library, bool]],
    models: Mapping[Declared, Target],
) -> Link | None:
    run, target = context.run, context.head
    kind, languages = _FLAG_VARIABLES.get(target.type), _languages(context, libraries, models)
    if languages == {"C", "CXX"} and "CXX" not in run.toolchains and not run.unread_code:
        languages = {"C"}  # an imported archive's language has no say unless it is enabled
    stated = target.properties.value("LINKER_LANGUAGE")
    is_by_cuda = languages - {"C"} == {"CUDA"} and not (target.kernels or stated)
    toolchain = _driver(context, languages, is_by_cuda)
    if kind is None or toolchain is None or not languages:
        return None
    context = context._replace(language="CUDA" if is_by_cuda else toolchain.language)
    is_joined = any(group.batches != [] for each in (models[target], *models[target].objects) for group in each.groups)
    if is_joined or any(OBJECTS_OF in each.entry.text for each, _ in libraries):
        models[target].all_objects_known = False

    line = _flags(requirements, context, toolchain, kind)
    may_be_another_driver = OPAQUE in languages or ("CUDA" in languages and "CXX" not in languages)
    if may_be_another_driver and stated != toolchain.language:
        line = [each.derive(each.text, certain=False) for each in line]
    repeated = implied.by_other_flags(context, languages if is_by_cuda else languages - {toolchain.language})
    line += (each for each in repeated if each.text.startswith(("-f", "--")))

    folders = distinct(_for_the_link(requirements, "LINK_DIRECTORIES", context))
    folders = [each for each in folders if not _is_implicit(target, each.text)]
    items = [LinkItem(run.word(text, note).derive("-L" + bare(text), known(text))) for text, note, _ in folders]
    for library, certain in libraries:
        items += _items(context, library, certain, models)
    items += map(LinkItem, implied.runtimes(context, toolchain, languages))
    items += (LinkItem(each) for each in repeated if not each.text.startswith(("-f", "--")))
    items += map(LinkItem, _last_words(context, toolchain, languages, kind))

    generator = target.directory.scope.value("CMAKE_GENERATOR") or ""
    folder = run.top.binary if "Ninja" in generator else target.directory.binary if "Makefiles" in generator else None
    run_path = _run_path(context, [each.text for each in folders], items)
    return Link(toolchain.language, toolchain.compiler, line, items, folder, run_path)


def _driver(context: Context, languages: set[str], is_by_cuda: bool) -> Toolchain | None:
    run, target = context.run, context.head
    chosen = target.properties.value("LINKER_LANGUAGE") or ("CXX" if languages & {"CXX", "CUDA"} else "C")
    toolchain = run.toolchains.get(chosen if chosen != "CUDA" else "CXX")
    if toolchain is None and "CUDA" in languages:
        toolchain = cuda.link_driver(run)
    if toolchain is None:
        return None
    toolchain = flags.as_last_named(run, target.directory.scope, toolchain)
    return (cuda.c_link_driver(run) or _of_nvccs_host(run, toolchain)) if is_by_cuda else toolchain


def _last_words(context: Context, toolchain: Toolchain, languages: set[str], kind: str) -> list[Word]:
    """The standard libraries, and whatever a project's own link rule or launcher may add."""
    run, scope, language = context.run, context.head.directory.scope, toolchain.language
    rules = (f"{each}_{_RULES[kind]}" for each in (language, *{"CUDA"}.intersection(languages)))
    creating = f"SHARED_{'MODULE' if kind == 'MODULE' else 'LIBRARY'}_CREATE_{language}_FLAGS"
    return [
        *flags.words(run, flags.variable(run, scope, f"CMAKE_{language}_STANDARD_LIBRARIES")),
        *flags.own_rules(run, scope, *rules, *[creating] * (kind != "EXE")),
        *[Word(OPAQUE)] * _has_strange_launcher(run, context.head, language),
    ]


def _is_implicit(target: Declared, folder: str) -> bool:
    """CMake leaves out such a folder, so it does not come before the others."""
    scope = target.directory.scope
    if (listed := scope.value("CMAKE_PLATFORM_IMPLICIT_LINK_DIRECTORIES")) is not None:
        return known(folder) and folder in split(listed)
    return scope.value("CMAKE_SYSTEM_NAME") == "Linux" and re.fullmatch(r"(?:/usr)?/lib(?:32|64)?", folder) is not None


def _has_strange_launcher(run: Run, target: Declared, language: str) -> bool:
    """One that is no cache and no timer may add anything to the link."""
    name, holders = f"{language}_LINKER_LAUNCHER", (target, target.directory, run)
    given = [target.properties.value(name), target.directory.scope.value(f"CMAKE_{name}"), run.text(f"CMAKE_{name}")]
    given += (
        run.text_of_environment(f"CMAKE_{name}"),
        *(each.properties.value("RULE_LAUNCH_LINK") for each in holders),
    )
    return any(each and not re.search(r"(?:cache|distcc|icecc|\btime)$", bare(each)) for each in given)


def _for_the_link(requirements: Requirements, name: str, context: Context) -> list[Entry]:
    """What an archive links privately passes these on only under policy CMP0099, which a variable may turn on too."""
    entries = list(requirements.collected(name, context))
    if not entries or context.run.was_new_for(context.head, 99):
        return entries
    public = {context.head, *requirements.closure(context._replace(linking=False))}
    return [each if each.owner in public else each._replace(text=possibly(each.text)) for each in entries]


def _run_path(context: Context, folders: list[str], items: list[LinkItem]) -> list[str] | None:
    target = context.head

    def setting(name: str) -> str:
        return target.properties.value(name) or target.directory.scope.value(f"CMAKE_{name}") or ""

    switches = [setting(name) for name in ("SKIP_RPATH", "BUILD_WITH_INSTALL_RPATH", "SKIP_BUILD_RPATH")]
    skipped, installed, no_own = map(is_on, switches)
    linked = [*folders, *(os.path.dirname(each.word.text) for each in items if each.word.text.startswith("/"))]
    if installed:
        found = [setting("INSTALL_RPATH"), *(linked if setting("INSTALL_RPATH_USE_LINK_PATH") else ())]
    else:
        found = [] if no_own else [setting("BUILD_RPATH"), *linked]
    whole = "" if skipped else ";".join(found)
    return [each for each in re.split("[;:]", whole) if each] if known(whole + "".join(switches)) else None


def _languages(context: Context, libraries: list[tuple[Library, bool]], models: Mapping[Declared, Target]) -> set[str]:
    own = models[context.head]
    objects = [each for each in own.needs if each.kind == "object"]
    found: set[str] = {group.language for each in (own, *objects) for group in each.groups}
    if not found:
        found = {OPAQUE}
    for library, _ in libraries:
        target = library.target
        if target and "STATIC" in target.type and target.imported:
            found.update(
                (imported_property(target, "IMPORTED_LINK_INTERFACE_LANGUAGES", context.configuration)[0] or "").split(
                    ";"
                )
            )
        elif target and target in models and "STATIC" in target.type:
            archive = models[target]
            found.update(
                group.language
                for each in (archive, *archive.needs)
                if each is archive or each.kind == "object"
                for group in each.groups
            )
    return found - {""}


def _flags(requirements: Requirements, context: Context, toolchain: Toolchain, kind: str) -> list[Word]:
    run, target, configuration = context.run, context.head, context.configuration
    scope, properties = target.directory.scope, target.properties
    exports = is_on(properties.value("ENABLE_EXPORTS"))
    options = flags.options(run, _for_the_link(requirements, "LINK_OPTIONS", context))
    line = [
        *flags.driver_flags(run, scope, toolchain),
        *([Word("-fPIC")] if kind != "EXE" and toolchain.id != "MSVC" else []),
        *flags.with_configuration(run, scope, f"CMAKE_{toolchain.language}_FLAGS", configuration),
        *flags.whole_program(context, toolchain),
        *flags.apple_architectures(context),
        *flags.words(run, properties.find("LINK_FLAGS")),
        *flags.words(run, properties.find(f"LINK_FLAGS_{configuration.upper()}")),
        *options,
    ]
    general = flags.with_configuration(run, scope, f"CMAKE_{kind}_LINKER_FLAGS", configuration)
    if kind == "EXE" or (run.version >= "4.3" and target.policies.setting(210)):
        general[:0] = flags.words(run, scope.find(f"CMAKE_{toolchain.language}_LINK_FLAGS"))
    at = len(line) - len(options) if kind == "EXE" else len(line)
    line[at:at] = general
    if (linker := properties.find("LINKER_TYPE")) and run.version >= "3.29":
        name = evaluate(linker[0], context)
        choice = name.lower() if name in ("BFD", "GOLD", "LLD", "MOLD") else OPAQUE
        line += [run.word(*linker).derive(f"-fuse-ld={choice}")] if name not in ("", "DEFAULT", "SYSTEM") else []
    if kind == "EXE" and (exports or not (target.policies.setting(65) or run.version >= "4")):
        line += flags.words(run, scope.find(f"CMAKE_SHARED_LIBRARY_LINK_{toolchain.language}_FLAGS"))
    watches = flags.switched(run, properties.find("LINK_WHAT_YOU_USE"), "-Wl,--no-as-needed")
    line += (each.derive(each.text, certain=False) for each in watches)
    independent = properties.find("POSITION_INDEPENDENT_CODE")
    if kind == "EXE" and independent and scope.value(f"CMAKE_{toolchain.language}_LINK_PIE_SUPPORTED"):
        chosen = ("-fPIE", "-pie") if is_on(independent[0]) else ("-no-pie",)
        line += [run.word(*independent).derive(each, certain=False) for each in chosen]
    if scope.value("CMAKE_SYSTEM_NAME") == "Linux" and (kind != "EXE" or exports):
        line.append(Word("-Wl,--export-dynamic" if kind == "EXE" else "-shared"))
    return line


def _imported_items(context: Context, target: Declared, word: Word, certain: bool) -> Iterator[LinkItem]:
    run, configuration = context.run, context.configuration
    if "INTERFACE" in target.type:
        if any(name.startswith("IMPORTED_LIBNAME") for name in target.properties):
            yield LinkItem(word.derive(OPAQUE))
        return
    objects, note = imported_property(target, "IMPORTED_OBJECTS", configuration)
    if target.type == "OBJECT_LIBRARY" and objects and known(objects):
        is_direct = target.name in split(context.head.properties.value("LINK_LIBRARIES") or "")  # else they stay out
        yield from (LinkItem(run.word(each, note).derive(each, certain and is_direct)) for each in split(objects))
        return
    location, note = imported_property(target, "IMPORTED_LOCATION", configuration)
    if not location or context.head.directory.scope.value("CMAKE_SYSTEM_NAME") != "Linux":  # it has import libraries
        location, note = imported_location(target, configuration)
    found = run.word(location or OPAQUE, note)
    may_go_by_name = any(name.startswith("IMPORTED_NO_SONAME") for name in target.properties)
    yield LinkItem(found.derive(found.text, certain and found.certain), None, target.name, may_go_by_name)
    yield from _folders_of_dependencies(context, target, word)


def _folders_of_dependencies(context: Context, top: Declared, word: Word) -> Iterator[LinkItem]:
    """CMake tells the linker where the private dependencies of an imported shared library are."""
    found = [top]
    for target in found:  # grows as it goes
        names = imported_property(target, "IMPORTED_LINK_DEPENDENT_LIBRARIES", context.configuration)[0] or ""
        for other in (context.run.find_target(bare(name), target.directory) for name in split(names)):
            if other and other.imported and other not in found:
                found.append(other)
                folder = os.path.dirname(bare(imported_location(other, context.configuration)[0] or ""))
                yield LinkItem(word.derive(f"-Wl,-rpath-link,{folder or OPAQUE}", certain=False))


def _items(context: Context, library: Library, certain: bool, models: Mapping[Declared, Target]) -> Iterator[LinkItem]:
    run, target = context.run, library.target
    word = run.word(library.entry.text, library.entry.note)
    text = word.text.strip()
    if target and target.properties.value("INTERFACE_LINK_LIBRARIES_DIRECT"):
        yield LinkItem(word.derive(OPAQUE))
    if target and target.imported:
        yield from _imported_items(context, target, word, certain)
    elif target:
        if "INTERFACE" not in target.type and target in models:
            yield LinkItem(word.derive(target.name, certain), models[target])
    elif library.hidden:
        yield LinkItem(word.derive(OPAQUE))
    elif text.startswith("-"):
        yield from (LinkItem(word.derive(each, certain)) for each in shell_words(text))
    elif run.disk.is_absolute(text) or text.endswith("-NOTFOUND") or text.startswith("\0"):
        named = _LIBRARY_FILE.fullmatch(os.path.basename(text))
        is_searched = run.version < "4" and not context.head.policies.setting(60) and _IN_SYSTEM_FOLDER.fullmatch(text)
        if not text.endswith("-NOTFOUND") and not text.startswith("\0"):
            yield LinkItem(word.derive(text, certain and not (named and is_searched)))
    elif (named := _LIBRARY_FILE.fullmatch(text)) and named[2] == "a":
        yield from (LinkItem(word.derive(each, certain)) for each in ("-Wl,-Bstatic", f"-l{named[1]}", "-Wl,-Bdynamic"))
    else:
        first, *rest = shell_words(named[1] if named else text) or [OPAQUE]
        yield from (LinkItem(word.derive(each, certain)) for each in (f"-l{first}", *rest))
