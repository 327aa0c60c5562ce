"""What CMake works out when it enables CUDA, and which host compiler nvcc ends up with."""

from __future__ import annotations

import contextlib
import re

from preflight.cmake import cache, interpreter
from preflight.cmake.records import Search, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.values import is_off, known, shell_words, split
from preflight.errors import Unknown
from preflight.model import OPAQUE, Origin, Word
from preflight.patterns import lazy_pattern
from preflight.probes import clang_cuda, compiler, nvcc, nvcc_trials

NO_GPU = "No CUDA devices found.-real"

_HOST_FLAG = lazy_pattern(r"(?:-ccbin|--compiler-bindir)(?:=(.*))?")
_GLIBC_THAT_CLASHES = 41  # from 2.41 on, its headers may not fit the toolkit's


def report_no_compiler(run: Run) -> None:
    places = ["CUDACXX", "PATH", "CUDA_PATH/bin"]
    run.note_failure(Search("program", "nvcc", run.place, True, "CMAKE_CUDA_COMPILER", looked_in=places))


def describe(run: Run, toolchain: Toolchain, earlier_host: str | None) -> Toolchain:
    toolchain = toolchain._replace(host=chosen_host(run, earlier_host))
    if toolchain.host:
        run.set("CMAKE_CUDA_HOST_COMPILER", toolchain.host.text)
    toolkit = None
    try:
        if toolchain.compiler.certain and "clang" not in toolchain.compiler.text.rpartition("/")[2]:
            toolkit = nvcc.identity(run.tools(), toolchain.compiler.text)
        elif toolchain.compiler.certain and earlier_host is None:
            _check_clang(run, toolchain)
    except Unknown:
        pass
    _declare_architectures(run, toolkit, checks=earlier_host is None)
    run.builtin("CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES", published_includes(run, toolkit) if toolkit else OPAQUE)
    if toolkit is None:
        return toolchain
    if earlier_host is None:
        _publish_absent_gpu(run, toolchain)
    if toolkit.top and run.version >= "3.23" and not run.binding("CMAKE_CUDA_COMPILER_ID_RUN"):
        run.builtin("CMAKE_CUDA_COMPILER_TOOLKIT_ROOT", toolkit.top)
    folders = (*toolkit.library_folders, *(f"{each}/stubs" for each in toolkit.library_folders))
    try:
        host = real_host(run, toolchain, [])[0]
        standard = compiler.identity(run.tools(), host.text, "CXX", ()).standard if host.certain else ""
    except Unknown:
        standard = ""
    return toolchain._replace(
        id="NVIDIA", version=toolkit.version, default_standard=standard, library_folders=lambda: folders
    )


def publish_all_architectures(run: Run, toolchain: Toolchain) -> None:
    """The lists are CMake's own, so one that is older than the toolkit names architectures which are gone."""
    root = run.text("CMAKE_ROOT")
    if run.version < "3.23.1" or not known(root) or run.command.fetched_versions is not None:
        return
    run.builtin("CMAKE_CUDA_COMPILER_TOOLKIT_VERSION", str(toolchain.version))
    if run.host.is_file(function := f"{root}/Modules/Internal/CMakeCUDAArchitecturesAll.cmake"):
        interpreter.run_file(run, function)
        interpreter.invoke(run, "cmake_cuda_architectures_all", ["CUDA", "CMAKE_CUDA_COMPILER_"])
    elif run.host.is_file(script := f"{root}/Modules/CUDA/architectures.cmake"):
        interpreter.run_file(run, script)


def _publish_absent_gpu(run: Run, toolchain: Toolchain) -> None:
    """CMake 4 takes its test program's complaint for an architecture. Asking for a GPU is slow where there is one."""
    name = "CMAKE_CUDA_ARCHITECTURES_NATIVE"
    settings = ("TOOLCHAIN_FILE", "CUDA_COMPILER_FORCED", "CUDA_FLAGS", "TRY_COMPILE_TARGET_TYPE")
    is_skipped = any(run.text(f"CMAKE_{each}") for each in settings)
    if is_skipped or run.version < "4" or not run.project_mentions(name):
        return
    with contextlib.suppress(Unknown):
        if not nvcc.gpu_visible(run.tools(), toolchain.compiler.text):
            run.builtin(name, NO_GPU)


def _check_clang(run: Run, toolchain: Toolchain) -> None:
    """CMake's test of clang compiles for the architectures that are set, with the toolkit that is named."""
    others = ("CMAKE_CUDA_FLAGS", "CMAKE_TOOLCHAIN_FILE", "CMAKE_CUDA_COMPILER_WORKS", "CMAKE_CUDA_COMPILER_FORCED")
    if run.doubt or toolchain.arguments or any(map(run.text, others)) or run.text_of_environment("CUDAFLAGS"):
        return
    clang, listed, root = toolchain.compiler, run.text("CMAKE_CUDA_ARCHITECTURES"), run.text("CUDAToolkit_ROOT")
    numbers = tuple(each.partition("-")[0] for each in split(listed)) if known(listed) else ()
    if numbers and (number := clang_cuda.unknown_architecture(run.tools(), clang.text, numbers)):
        message = f"{clang.text} does not know the CUDA architecture {number}"
        run.reject("cuda-clang", message, number, "architecture", clang.origin)
        return
    parts = ("bin/nvcc", "include/cuda.h")
    is_toolkit = known(root) and root.startswith("/") and all(run.host.is_file(f"{root}/{each}") for each in parts)
    if is_toolkit and (reason := clang_cuda.toolkit_error(run.tools(), clang.text, root)):
        message = f"{clang.text} is too old for the CUDA toolkit in {root}: {reason}"
        run.reject("cuda-clang", message, root, "toolkit", clang.origin)


def published_includes(run: Run, toolkit: nvcc.Toolkit) -> str:
    """CUDA 13 keeps Thrust and CUB in a folder of their own, of which an older CMake does not know."""
    return ";".join(each for each in toolkit.include_folders if run.version >= "3.31.9" or not each.endswith("/cccl"))


def chosen_host(run: Run, earlier: str | None = None) -> Word | None:
    given = (None if earlier is not None else run.getenv("CUDAHOSTCXX")) or run.text("CMAKE_CUDA_HOST_COMPILER")
    text = earlier if earlier is not None else given
    return run.word(text) if text else None


def passes_check(run: Run, toolchain: Toolchain) -> bool | None:
    """What check_language makes of this nvcc. It is known only for the plain case, with no flags from outside."""
    outside = ("CUDAFLAGS", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN", "LDFLAGS")
    if any(map(run.text_of_environment, outside)) or run.text("CMAKE_TOOLCHAIN_FILE") or toolchain.arguments:
        return None
    host, tools, program = real_host(run, toolchain, [])[0], run.tools(), toolchain.compiler.text
    if not host.certain or (toolchain.host and run.version < "3.19" and not run.text_of_environment("CUDAHOSTCXX")):
        return None
    listed = run.text_of_environment("CUDAARCHS")
    if listed and (run.version < "3.20" or not re.fullmatch(r"(?:\d{2,3}(?:-real|-virtual)?(?:;|$))+", listed)):
        return None
    try:
        if nvcc_trials.host_objection(tools, program, host.text):
            return False
        flags = (f"-arch=compute_{each}" for each in re.findall(r"\d+", listed))
        tried = (nvcc_trials.dry_run(tools, program, host.text, (flag,)).outcome for flag in flags)
        if refused := next((each for each in tried if not each.passed), None):
            return False if re.search("gpu.architecture", refused.log) else None
        has_runtime = any(
            tools.is_file(f"{each}/libcudart_static.a") for each in nvcc.identity(tools, program).library_folders
        )
        glibc = compiler.macros(tools, host.text, "CXX", ()).get("__GLIBC_MINOR__", "")
    except Unknown:
        return None
    return True if has_runtime and glibc.isdecimal() and int(glibc) < _GLIBC_THAT_CLASHES else None


def link_driver(run: Run) -> Toolchain | None:
    """Without a C++ compiler, CMake links CUDA objects with the C++ driver of nvcc's host."""
    toolchain = run.toolchains.get("CUDA")
    if toolchain is None or toolchain.id != "NVIDIA":
        return None
    host = real_host(run, toolchain, [])[0]
    return Toolchain("CXX", host.derive(re.sub(r"gcc(-[\d.]+)?$", r"g++\1", host.text)), [], OPAQUE)


def c_link_driver(run: Run) -> Toolchain | None:
    """nvcc's host, if that is a C driver. nvcc puts g++ in the place of one that is named just gcc."""
    toolchain = run.toolchains.get("CUDA")
    given = run.text("CMAKE_CUDA_FLAGS") + run.text("CMAKE_CUDA_STANDARD_LIBRARIES")
    if toolchain is None or toolchain.id != "NVIDIA" or not known(given) or re.search(r"c\+\+|ccbin|bindir", given):
        return None
    if run.text("CMAKE_CUDA_HOST_LINK_LAUNCHER") not in ("", OPAQUE):
        return None
    host = real_host(run, toolchain, [])[0]
    is_c_driver = re.fullmatch(r"(?!gcc$)(?:.+-)?(?:g?cc|clang)(?:-[\d.]+)?", host.text.rpartition("/")[2])
    return Toolchain("C", host, [], OPAQUE) if host.certain and is_c_driver else None


def _declare_architectures(run: Run, toolkit: nvcc.Toolkit | None, checks: bool) -> None:
    name = "CMAKE_CUDA_ARCHITECTURES"
    if run.version < "3.18":
        return
    if run.version >= "3.20" and run.get(name) is None and (given := run.getenv("CUDAARCHS")):
        cache.declare(run, name, given, "STRING", False)
    value = run.get(name)
    if value is None and run.policy(104):
        usual = (
            OPAQUE if not toolkit else "75" if toolkit.version >= "13" else "52" if toolkit.version >= "11" else "30"
        )
        flags = run.text("CMAKE_CUDA_FLAGS")
        run.set_cache(name, OPAQUE if re.search("arch|gencode|generate-code", flags) else usual, "STRING")
    elif value and known(value) and not is_off(value) and checks and "3.23" <= run.version <= "4.4" and not run.doubt:
        suffix = "[af]?" if run.version >= "4" or run.version >= "3.31.8" else "a?" if run.version >= "3.24" else ""
        odd = [each for each in split(value) if not re.fullmatch(rf"\d+{suffix}(-real|-virtual)?", each)]
        if odd and value not in ("all", "all-major", "native") and (run.version >= "3.25" or "a" not in odd[0]):
            message = f"CMake {run.version} does not know the CUDA architecture {odd[0]}"
            run.reject("cuda-architecture-spelling", message, odd[0], at=run.word(odd[0]).origin)


def real_host(run: Run, toolchain: Toolchain, flags: list[Word]) -> tuple[Word, list[Word]]:
    """The compiler that nvcc runs, and all the flags that nvcc sees but for the ones that name it."""

    def own(variable: str) -> list[Word]:
        outer = Word(run.host.getenv(variable) or "", Origin("environment", name=variable))
        given = run.command.environment.get(variable, outer)  # a preset may set or unset it
        return [given.derive(each) for each in shell_words(given.text)] if given else []

    named = [Word("-ccbin"), toolchain.host] if toolchain.host else []
    host, rest = None, []
    words = iter([*own("NVCC_PREPEND_FLAGS"), *named, *flags, *own("NVCC_APPEND_FLAGS")])
    for word in words:
        if found := _HOST_FLAG.fullmatch(word.text):
            host = word.derive(found[1]) if found[1] else next(words, None)
        else:
            rest.append(word)
            # Libraries hand down flags that we may not see, but never the host compiler.
            host = Word(OPAQUE) if word.text.startswith(OPAQUE) and word.origin.kind != "default" else host
    if host is None and (fallback := own("NVCC_CCBIN")):
        version = toolchain.version
        host = None if version and version <= "12.4" else fallback[0] if version and version >= "12.9" else Word(OPAQUE)
    host = host or Word("cl" if run.host.platform.system == "Windows" else "gcc", Origin("environment", name="PATH"))
    if not host.certain:
        return host, rest
    text = f"{host.text}/gcc" if "/" in host.text and run.host.is_folder(host.text) else host.text
    return host.derive(run.host.which(text) or text), rest


def folders_of_another_host(run: Run, driver: Toolchain) -> list[Word]:
    """CMake gives a link the `-L` folders of nvcc's host compiler, and with them that compiler's libstdc++."""
    toolchain = run.toolchains["CUDA"]
    try:
        host = real_host(run, toolchain, [])[0]
        if not host.certain or host.text == driver.compiler.text or toolchain.id != "NVIDIA" or toolchain.arguments:
            return []
        own = set(map(run.host.real, driver.library_folders()))
        theirs = compiler.library_folders(run.tools(), host.text, ()) if own else ()
        others = [
            each for each in theirs if run.host.real(each) not in own and run.host.is_file(f"{each}/libstdc++.so")
        ]
    except Unknown:
        return []
    return [host.derive(f"-L{others[0]}")] if others and not _may_change_host_folders(run) else []


def _may_change_host_folders(run: Run) -> bool:
    flags = run.text("CMAKE_CUDA_FLAGS"), run.cache.value("CMAKE_CUDA_FLAGS"), run.text_of_environment("CUDAFLAGS")
    if any(re.search("-ccbin|-compiler-bindir", each or "") for each in flags):
        return True
    is_filtered = run.getenv("CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES_EXCLUDE")
    return bool(is_filtered) or run.project_mentions("IMPLICIT_LINK|ccbin")
