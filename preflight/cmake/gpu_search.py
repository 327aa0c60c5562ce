"""A program with which configuring asks for the GPUs. It is never run: without a GPU, its text tells the result."""

from __future__ import annotations

import contextlib
import os
import re

from preflight.cmake.run import Run
from preflight.cmake.values import all_known, known
from preflight.errors import Unknown
from preflight.probes import nvcc

_ASKS = r"cuda(?:GetDevice(?:Count|Properties)?|SetDevice)\([\w&, ]*\)"
_FAILED = rf"{_ASKS}(?:!=cudaSuccess)?|cudaSuccess!={_ASKS}"
_KEPT = (
    rf"(?:const )?(?:cudaError(?:_t)?|auto) (?P<kept>\w+)={_ASKS};"
    r"if\((?:(?P=kept)(?:!=cudaSuccess)?|cudaSuccess!=(?P=kept))\)"
)
_STOPS = r"(?:\{(?:(?:std::)?(?:f?printf|puts)\([^;{}]*\);)*)?(?:return ?|(?:std::)?exit)\(?(?P<status>-?\d{1,3})\)?;"
# Its first act is to ask the runtime, and to end with a status of its own if that fails.
_PROGRAM = (
    r"(?:#include<[\w./]+>|using namespace std;)*int main\([\w*\[\], ]*\)\{"
    r"(?:(?:int|(?:struct )?cudaDeviceProp) [\w=,-]+;)*"
    rf"(?:if\((?:{_FAILED})\)|{_KEPT}){_STOPS}"
)
_PLAIN_OPTION = r"--?run|-std=[\w+]+|-Wno-deprecated-gpu-targets|-ccbin(?:=.*)?|-o|-w|/.*"


def status_of_try_run(run: Run, arguments: list[str]) -> str | None:
    folders = [each for each in arguments if "INCLUDE_DIRECTORIES" in each]
    has_runtime = any(each.endswith(".cu") for each in arguments) or (
        folders and "LINK_LIBRARIES" in "".join(arguments)
    )
    is_emulated = any(run.top.source in each for each in folders)
    if not has_runtime or is_emulated or run.is_true("CMAKE_CROSSCOMPILING") is not False:
        return None
    program = run.text("CMAKE_CUDA_COMPILER") or run.text("CUDA_NVCC_EXECUTABLE")
    return next(filter(None, (_status(run, program, each) for each in arguments[2:4])), None)


def status_of_command(run: Run, words: list[str]) -> str | None:
    """That of `nvcc --run`, without an option that may keep the program from compiling."""
    sources = [each for each in words[1:] if each.endswith(".cu")]
    is_run = os.path.basename(words[0]) == "nvcc" and {"--run", "-run"} & {*words} and len(sources) == 1
    if not (is_run and all_known(words) and all(re.fullmatch(_PLAIN_OPTION, each) for each in words[1:])):
        return None
    return _status(run, words[0], sources[0])


def _status(run: Run, compiler: str, source: str) -> str | None:
    with contextlib.suppress(Unknown):
        is_read = compiler and known(compiler) and source.endswith((".cu", ".cpp", ".cc", ".cxx", ".c"))
        text = run.disk.text(source) if is_read and source.startswith("/") else None
        found = re.match(_PROGRAM, _squeezed(text[:4000])) if text else None
        status = int(found["status"]) % 256 if found else 0
        if status and (program := run.tools().which(compiler)) and not nvcc.gpu_visible(run.tools(), program):
            return str(status)
    return None


def _squeezed(text: str) -> str:
    """Without comments and the text of strings, and with blanks only between words."""
    code = re.sub(r'(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|\ufeff', " ", text)
    return re.sub(r" ?([^\w ]) ?", r"\1", " ".join(code.split()))
