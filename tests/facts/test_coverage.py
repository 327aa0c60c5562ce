"""The last line names what no rule covers."""

import pytest

from tests.support.lab import write_files
from tests.support.projects import C_PROJECT, check


@pytest.mark.parametrize(
    ("lists", "uncovered"),
    [
        ("target_compile_options(a PRIVATE -fopenmp)", ()),
        ("enable_language(Fortran)", ("Fortran",)),
        ("target_compile_options(a PRIVATE -fsycl)", ("SYCL",)),
        ("target_compile_options(a PRIVATE -x hip)", ("HIP",)),
        ("find_package(hip REQUIRED)", ("HIP",)),
        ("find_package(hip QUIET)", ()),
        ("add_custom_target(k ALL COMMAND /opt/rocm/bin/hipcc k.hip)", ("HIP",)),
        ("add_library(b EXCLUDE_FROM_ALL a.c)\ntarget_compile_options(b PRIVATE -fsycl)", ()),
    ],
)
def test_backends(tmp_path, lists, uncovered):
    write_files(tmp_path, {"CMakeLists.txt": f"{C_PROJECT}add_library(a a.c)\n{lists}\n", "a.c": ""})
    report = check(tmp_path, select=["cmake-too-old"])
    assert report.uncovered == uncovered
    assert report.summary.endswith(f"Not covered: {', '.join(uncovered)}.") == bool(uncovered)
