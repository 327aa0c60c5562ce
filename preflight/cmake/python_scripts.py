"""Answers the one-line Python scripts with which projects ask TensorFlow, PyTorch and their kin for flags.

The script is parsed and never run. Only the expressions listed here have a value.
"""

from __future__ import annotations

import ast
import posixpath
import re
from collections.abc import Callable
from typing import Any

from preflight.cmake.run import Run
from preflight.errors import Unknown
from preflight.host import Host, Output
from preflight.probes import frameworks, python


def _tensorflow(field: str) -> Callable[[Host, str], Any]:
    def answer(host: Host, folder: str) -> Any:
        value = getattr(frameworks.tensorflow(host, folder), field)
        return list(value) if isinstance(value, tuple) else value

    return answer


def _existing(suffix: str) -> Callable[[Host, str], str]:
    def answer(host: Host, folder: str) -> str:
        if not host.exists(folder + suffix):
            raise Unknown("this release is laid out differently")
        return folder + suffix

    return answer


_VALUES: dict[str, Callable[[Host, str], Any]] = {
    "tensorflow.sysconfig.get_compile_flags()": _tensorflow("compile_flags"),
    "tensorflow.sysconfig.get_link_flags()": _tensorflow("link_flags"),
    "tensorflow.sysconfig.get_include()": _tensorflow("include"),
    "tensorflow.sysconfig.get_lib()": _tensorflow("library_folder"),
    "tensorflow.sysconfig.CXX11_ABI_FLAG": _tensorflow("string_abi"),
    "tensorflow.__cxx11_abi_flag__": _tensorflow("string_abi"),
    "torch.utils.cmake_prefix_path": _existing("/share/cmake"),
    "torch.compiled_with_cxx11_abi()": lambda host, folder: bool(frameworks.torch_string_abi(host, folder)),
    "torch._C._GLIBCXX_USE_CXX11_ABI": lambda host, folder: bool(frameworks.torch_string_abi(host, folder)),
    "torch.utils.cpp_extension.TORCH_LIB_PATH": _existing("/lib"),
    "pybind11.get_cmake_dir()": _existing("/share/cmake/pybind11"),
    "pybind11.get_include()": _existing("/include"),
    "nanobind.cmake_dir()": _existing("/cmake"),
    "numpy.get_include()": _existing("/_core/include"),
}
# Fields of the interpreter's identity.
_ABOUT_PYTHON = {
    "sysconfig.get_paths()['purelib']": "site_packages",
    "sysconfig.get_path('purelib')": "site_packages",
    "sysconfig.get_config_var('INCLUDEPY')": "include",
    "sysconfig.get_config_var('SOABI')": "soabi",
    "sys.executable": "executable",
}
_MODULE_OPTIONS = {
    ("pybind11", "--cmakedir"): "import pybind11; print(pybind11.get_cmake_dir())",
    ("nanobind", "--cmake_dir"): "import nanobind; print(nanobind.cmake_dir())",
}
_PACKAGES = frozenset(name.partition(".")[0] for name in _VALUES)
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "int": int,
    "str": str,
    "os.path.join": posixpath.join,
    "os.path.dirname": lambda path: path.rpartition("/")[0],
}


class _ImportFails(Exception):
    pass


def python_output(run: Run, program: str, arguments: tuple[str, ...], folder: str) -> Output:
    source = arguments[1] if len(arguments) == 2 and arguments[0] == "-c" else None
    source = _MODULE_OPTIONS.get(arguments[1:3]) if len(arguments) == 3 and arguments[0] == "-m" else source
    if source is None and arguments[:1] == ("-m",) and re.fullmatch(r"[\w.]+", "".join(arguments[1:2])):
        source = f"import {arguments[1]}; run()"
    if source is None or len(source) > 2000 or "PYTHONPATH" in run.environment or run.packages_may_appear:
        raise Unknown("the project's script is never run")
    script = _Script(run, program)
    try:
        for statement in ast.parse(source).body:
            script.execute(statement)
    except _ImportFails as absent:
        if may_be_there_by_now(run, str(absent), folder):
            raise Unknown("the package may be there by then") from None
        return Output(1, "".join(script.printed), f"ModuleNotFoundError: No module named '{absent}'\n")
    except (SyntaxError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Unknown("the project's script is never run") from None
    if script.has_other_imports:
        raise Unknown("an import may fail though its package is there")
    return Output(0, "".join(script.printed), "")


def may_be_there_by_now(run: Run, module: str, folder: str) -> bool:
    """An earlier command may have installed it, and a script also imports from the folder that it runs in."""
    beside = (folder, run.host.cwd, run.top.source, run.directory.source)
    return bool(
        run.disk.supplied
        or any(f"/{module}" in each for each in run.disk.written)
        or any(run.host.entries_starting(each, module) for each in beside)
    )


class _Script:
    def __init__(self, run: Run, program: str) -> None:
        self.host, self.program, self.environment = run.tools(), program, run.command.python_environment
        self.modules: dict[str, str] = {}
        self.printed: list[str] = []
        self.has_other_imports = False

    def execute(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                full = f"{statement.module}.{alias.name}" if isinstance(statement, ast.ImportFrom) else alias.name
                top = full.partition(".")[0]
                if top in _PACKAGES:
                    self.folder(top)
                elif top not in ("os", "sys", "sysconfig", "__future__"):
                    self.has_other_imports = True
                    if not self.environment and python.lacks_module(self.host, self.program, top):
                        raise _ImportFails(top)
                keeps_top = isinstance(statement, ast.Import) and not alias.asname
                self.modules[top if keeps_top else alias.asname or alias.name] = top if keeps_top else full
            return
        call = statement.value if isinstance(statement, ast.Expr) else None
        if not isinstance(call, ast.Call):
            raise ValueError(statement)
        options = {each.arg: self.value(each.value) for each in call.keywords}
        end = {"print": options.get("end", "\n"), "sys.stdout.write": ""}[self.name(call.func)]
        self.printed.append(options.get("sep", " ").join(str(self.value(each)) for each in call.args) + end)

    def folder(self, package: str) -> str:
        if package not in _PACKAGES:
            raise ValueError(package)
        if self.environment and self.environment.isolated:
            if self.environment.hides(self.program, package):
                raise _ImportFails(package)
            raise Unknown(f"pip may install {package} for this build")
        found = python.package_folder(self.host, self.program, package)
        if found is None:
            raise _ImportFails(package)
        return found

    def about_python(self, field: str) -> str:
        answer: str = getattr(python.identity(self.host, self.program), field, "")
        if not answer:
            raise Unknown(f"{self.program} does not say that")
        return answer

    def name(self, node: ast.expr) -> str:
        first, dot, rest = ast.unparse(node).partition(".")
        return (
            self.modules.get(first.removesuffix("()"), first.removesuffix("()"))
            + "()" * first.endswith("()")
            + dot
            + rest
        )

    def value(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Constant):
            return node.value
        name = self.name(node)
        package, _, member = name.partition(".")
        if name in _VALUES:
            return _VALUES[name](self.host, self.folder(package))
        if name in _ABOUT_PYTHON and not self.environment:
            return self.about_python(_ABOUT_PYTHON[name])
        if member in ("__file__", "__path__[0]"):
            return self.folder(package) + "/__init__.py" * (member == "__file__")
        if isinstance(node, ast.Subscript):
            return self.value(node.value)[ast.literal_eval(node.slice)]
        if isinstance(node, ast.IfExp):
            return self.value(node.body if self.value(node.test) else node.orelse)
        if not isinstance(node, ast.Call) or not node.args or node.keywords:
            raise ValueError(name)
        arguments = [self.value(each) for each in node.args]
        match node.func:
            case ast.Attribute(value=ast.Constant(value=str(separator)), attr="join"):
                return separator.join(*arguments)
        return _FUNCTIONS[self.name(node.func)](*arguments)
