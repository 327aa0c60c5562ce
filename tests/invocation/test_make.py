import pytest

from preflight.host import Host
from preflight.invocation.make import as_cmake
from tests.support.lab import write_files


@pytest.mark.parametrize(
    ("command", "meaning"),
    [
        ("make -C m", "--build m"),
        ("make -sC m -j", "--build m --parallel"),
        ("make --directory=m -j 8 VERBOSE=1 app install", "--build m --parallel 8 --target app install"),
        ("make -C m -j app", "--build m --parallel --target app"),
        ("make -C m/.. -C m -l 4 -Otarget --jobs=2 --no-print-directory", "--build m --parallel 2"),
        ("ninja -C n -k 0 -v -d explain app", "--build n --target app"),
        ("ninja -Cn -f build-Debug.ninja", "--build n --config Debug"),
        ("make -n -C m", "--version"),
        ("ninja -C n -t clean", "--version"),
        ("make", None),
        ("make -C n", None),
        ("make -C m -f docs.mk", None),
    ],
)
def test_meaning(tmp_path, command, meaning):
    generators = {"m": "Unix Makefiles", "n": "Ninja"}
    write_files(tmp_path, {f"{k}/CMakeCache.txt": f"CMAKE_GENERATOR:INTERNAL={v}\n" for k, v in generators.items()})
    words = as_cmake(Host(str(tmp_path), {}), command.split())
    assert (words and " ".join(words[1:]).replace(f"{tmp_path}/", "")) == meaning
