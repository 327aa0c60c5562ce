"""One-line Python scripts, which the reader answers without running them, against a real interpreter."""

import os
import subprocess
import sys

import pytest

from tests.support.lab import write_files

TORCH = {
    "torch/__init__.py": "from .version import __version__\nfrom . import utils\n",
    "torch/version.py": "__version__ = '2.4.1+cpu'\n",
    "torch/lib/.keep": "",
    "torch/utils/__init__.py": "",
    "torch/utils/cpp_extension.py": (
        "import os\nlib_include = os.path.dirname(os.path.dirname(__file__)) + '/include'\n"
        "def include_paths():\n"
        "    return [lib_include, lib_include + '/torch/csrc/api/include', os.path.join(lib_include, 'TH')]\n"
    ),
}
JAX = {
    "jax/__init__.py": "",
    "jax/ffi.py": "def include_dir():\n    return __file__.removesuffix('/ffi.py') + 'lib/include'\n",
    "jaxlib/include/.keep": "",
}


@pytest.fixture
def ask(read, tmp_path_factory):
    packages = tmp_path_factory.mktemp("packages")
    write_files(packages, TORCH | JAX)
    env = {"PYTHONPATH": str(packages)}

    def both(*command):
        words = " ".join(f"[=[{each}]=]" for each in command)
        ours = read(f"execute_process(COMMAND {words} OUTPUT_VARIABLE said)", env=env).variable("said").value
        return ours, subprocess.run(command, env=os.environ | env, capture_output=True, text=True, check=True).stdout

    return both


@pytest.mark.parametrize(
    "script",
    [
        "import torch; print(torch.__version__.split('.')[1])",
        "import importlib.util as u; print(u.find_spec('torch').submodule_search_locations[0])",
        "from importlib.util import find_spec; import os; print(os.path.dirname(find_spec('torch').origin))",
        "import torch; from pathlib import Path; print(Path(torch.__file__).parent / 'lib')",
        "import torch; top = torch.__path__[0]; print(f'-I{top}/include', top + '/lib', end='')",
        "from torch.utils import cpp_extension as c; print(';'.join(c.include_paths()))",
        "from jax import ffi; print(ffi.include_dir())",
        "import sysconfig; print(sysconfig.get_path('platlib'))",
        "import torch.utils.cpp_extension; c = torch.utils.cpp_extension; print(c.include_paths()[0])",
        "from torch.utils import cpp_extension as c; print(' '.join('-I' + p for p in c.include_paths()))",
        "print(';'.join([p for p in ['-Ia', '-Db'] if p.startswith('-D')]))",
        "import sys; print('.'.join(str(v) for v in sys.version_info), sys.version_info[:2], sys.version_info)",
        "import sys, struct; print(sys.prefix, struct.calcsize('@P'), hasattr(sys, 'gettotalrefcount') + 0)",
        "import sysconfig as s; print(s.get_paths()['include'], s.get_config_var('EXT_SUFFIX') or 'none')",
        "import sysconfig as s; print(s.get_path('purelib', s.get_default_scheme()), s.get_config_var('LIBDIR'))",
        "import sys\nif not sys.version_info >= (3, 6):\n  print('old')\nelse:\n  print(sys.version_info.minor)",
        "import importlib; s = importlib.import_module('sysconfig'); print(s.get_config_var('LDVERSION'))",
        "import sys; print('first'); sys.exit(False); print('second')",
    ],
)
def test_a_script_gets_the_real_answer(ask, script):
    ours, real = ask(sys.executable, "-c", script)
    assert ours == real


def test_a_shell_that_only_splits_the_line_is_seen_through(ask):
    ours, real = ask("sh", "-c", f"{sys.executable} -c 'import torch; print(torch.__version__)'")
    assert ours == real == "2.4.1+cpu\n"


@pytest.mark.parametrize(
    "command",
    [
        ("sh", "-c", f"{sys.executable} -c 'print(1)' | cat"),
        (sys.executable, "-c", "import importlib.util as u; print(u.find_spec('numpy_absent') is None)"),
        (sys.executable, "-c", "import sysconfig; print(sysconfig.get_config_var('CFLAGS'))"),
        (sys.executable, "-c", "a = 'x'; " + "a = a + a; " * 20 + "print(a)"),
        (sys.executable, "-c", "print([[a + b for a in ['x']] for b in ['y']])"),
    ],
)
def test_anything_else_stays_unknown(ask, command):
    assert ask(*command)[0] is None


def test_the_package_folder_is_the_one_that_cmake_finds(read, tmp_path):
    script = 'find_package(Python3 REQUIRED)\nfile(WRITE said "${Python3_SITELIB};${Python3_SITEARCH}")'
    given = f"-DPython3_EXECUTABLE={sys.executable}"
    reading = read(script, given)
    subprocess.run(["cmake", "-S.", "-Bbuild", given], cwd=tmp_path, check=True, capture_output=True)
    ours = [reading.variable(f"Python3_{each}").value for each in ("SITELIB", "SITEARCH")]
    assert ours == (tmp_path / "said").read_text().split(";")
