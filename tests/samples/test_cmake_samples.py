"""The CMake samples are checked and really built, as shipped and with their fixes."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.lab import LAB, REPOSITORY


class Sample:
    def __init__(self, name, tmp_path, first_run):
        self.folder = shutil.copytree(REPOSITORY / "sample_projects" / name, tmp_path / name)
        self.first_run = first_run
        self.environment = os.environ | {"PYTHONPATH": str(REPOSITORY)}

    def run(self, *command):
        return subprocess.run(command, cwd=self.folder, env=self.environment, text=True, capture_output=True)

    def findings(self, *options):
        check = (sys.executable, "-m", "preflight", "check", "--format", "json")
        done = self.run(*check, "--", "cmake", "-S", ".", "-B", "build", *options)
        found = {each["rule"]: each for each in json.loads(done.stdout)["findings"]}
        assert done.returncode == any(each["severity"] == "error" for each in found.values())
        return found

    def failure(self, *options):
        """What the first step that fails prints, or None."""
        shutil.rmtree(self.folder / "build", ignore_errors=True)
        for command in (("cmake", "-S", ".", "-B", "build", *options), ("cmake", "--build", "build"), self.first_run):
            if (done := self.run(*command)).returncode:
                return done.stdout + done.stderr
        return None

    def line(self, finding):
        assert finding["severity"] == "error"
        place = finding["location"]
        return (self.folder / place["file"]).read_text().splitlines()[place["line"] - 1]

    def replace(self, name, old, new):
        text = (self.folder / name).read_text()
        assert old in text
        (self.folder / name).write_text(text.replace(old, new))


def llvm(release, question):
    return subprocess.check_output([f"llvm-config-{release}", question], text=True).strip()


@pytest.fixture
def blas(tmp_path):
    return Sample("blas_library_is_a_folder", tmp_path, ["build/multiply"])


def test_blas_folder_is_found_with_only_a_compiler(blas):
    finding = blas.findings()["library-variable-is-directory"]
    assert blas.line(finding).startswith("set(BLAS_LIBRARY ")
    assert finding["fix"] == f"set(BLAS_LIBRARY {blas.folder}/opt/openblas/lib/libopenblas.so)"


@pytest.mark.needs("debian")
def test_blas_folder_fails_and_its_fix_builds(blas):
    finding = blas.findings()["library-variable-is-directory"]
    assert re.search("undefined reference to .cblas_dgemm", blas.failure())
    blas.replace("config.cmake", blas.line(finding), finding["fix"])
    headers = f"-DCMAKE_CXX_FLAGS=-I{blas.folder}/opt/openblas/include"
    assert blas.findings(headers) == {}
    assert blas.failure(headers) is None


@pytest.mark.needs("debian")
def test_bitcode_fails_and_its_fix_builds(tmp_path):
    sample = Sample("bitcode_from_newer_llvm", tmp_path, ["build/backends/cpu/run_cpu"])
    sample.environment["PATH"] = f"{llvm(16, '--bindir')}:{os.environ['PATH']}"
    reader = f"-DLLVM_DIR={llvm(14, '--cmakedir')}"
    finding = sample.findings(reader)["bitcode-newer-than-reader"]
    assert "find_program(KERNELS_LLVM_LINK_BIN" in sample.line(finding)
    assert re.search("Producer: 'LLVM16.*Reader: 'LLVM 14", sample.failure(reader))
    assert "bitcode-newer-than-reader" in sample.findings(reader)  # now from the cache
    assert sample.findings(reader, finding["fix"]) == {}
    assert sample.failure(reader, finding["fix"]) is None


def tensorflow_sample(tmp_path, wheel):
    python = LAB / wheel / "bin/python"
    return Sample("tensorflow_op_string_abi", tmp_path, [python, "load.py"]), f"-DPython3_EXECUTABLE={python}"


@pytest.mark.needs("debian", "tf-2.8")
def test_old_tensorflow_fails_against_the_library(tmp_path):
    sample, python = tensorflow_sample(tmp_path, "tf-2.8")
    finding = sample.findings(python)["string-abi-differs-between-targets"]
    assert finding["severity"] == "error"
    assert finding["location"]["file"] == "cmake/TensorFlowOp.cmake"
    assert "No flag helps" in finding["fix"]
    assert "undefined symbol: _ZN3kit9HasKernelERKSs" in sample.failure(python)


@pytest.mark.needs("debian", "tf-2.8")
def test_old_abi_everywhere_fails_against_llvm_and_builds_without(tmp_path):
    sample, python = tensorflow_sample(tmp_path, "tf-2.8")
    old = "-DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0"
    finding = sample.findings(python, old)["string-abi-differs-from-library"]
    assert (finding["severity"], finding["fix"].startswith("No flag helps")) == ("error", True)
    assert "undefined symbol: _ZN4llvm3sys22getDefaultTargetTripleEv" in sample.failure(python, old)
    sample.replace("config.cmake", "llvm-config-14", "OFF")
    assert sample.findings(python, old) == {}
    assert sample.failure(python, old) is None


@pytest.mark.needs("debian", "tf-2.20")
def test_new_tensorflow_builds(tmp_path):
    sample, python = tensorflow_sample(tmp_path, "tf-2.20")
    assert sample.findings(python) == {}
    assert sample.failure(python) is None
