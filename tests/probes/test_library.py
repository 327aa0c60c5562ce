import contextlib
import random
import struct
import subprocess

import pytest
from elftools.elf.elffile import ELFFile

from preflight.errors import Unknown
from preflight.host import Host
from preflight.probes import library, objects
from preflight.probes.binary import mangling
from tests.support.lab import LAB, write_files

SOURCES = {
    "text.cc": "#include <string>\nnamespace text { int width(const std::string& s) { return s.size(); }\n"
    "int count(int n) { return n; } int pad(const char*) { return 0; } int pad(std::string) { return 1; } }",
    "global.c": "int level; int get_level(void) { return level; }",
    "caller.c": "int get_level(void); int report(void) { return get_level(); }",
    "plain.c": "int plain(void) { return 0; }",
    "local.c": "static __thread int depth; int enter(void) { return ++depth; }",
}


@pytest.fixture
def make(tmp_path):
    write_files(tmp_path, SOURCES)

    def make(script):
        subprocess.run(script.replace("OUT", "made"), shell=True, cwd=tmp_path, check=True, capture_output=True)
        return Host.current(), str(tmp_path / "made")

    return make


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"", "empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "lfs-pointer"),
        (b"libz.so.1", "text"),
        (b"<html><title>404</title></html>", "text"),
        (b"prefix=/usr\nLibs: -lz\n", "text"),
        (b"\x1f\x8b\x08\0", "compressed"),
        (b"/* GNU ld script */\r\nGROUP ( libc.so.6 AS_NEEDED ( ld.so ) )", "script"),
        (b"stack_top = 0x2000;", "script"),
        (b"--- !tapi-tbd\n", "stub"),
        (b"!<arch>\n", "archive"),
    ],
)
def test_files_without_code(tmp_path, content, kind):
    write_files(tmp_path, {"libx.so": content})
    assert library.identity(Host.current(), str(tmp_path / "libx.so")).kind == kind


def test_linkage_agrees_with_pyelftools(make):
    host, path = make("g++ -shared -fPIC text.cc -Wl,--no-as-needed,-soname,libtext.so.2,-rpath,/a:/b -o OUT")
    found = library.linkage(host, path)
    with open(path, "rb") as file:
        oracle = ELFFile(file)
        needed = tuple(tag.needed for tag in oracle.get_section_by_name(".dynamic").iter_tags("DT_NEEDED"))
        versions = oracle.get_section_by_name(".gnu.version_r").iter_versions()
        assert found.needed_versions == {owner.name: tuple(each.name for each in names) for owner, names in versions}
    assert (found.soname, found.needed, found.run_path) == ("libtext.so.2", needed, ("/a", "/b"))


@pytest.mark.parametrize("pack", ["g++ -shared -s text.o -o OUT", "ar rcs OUT text.o", "ar rcsT OUT text.o"])
@pytest.mark.parametrize(("abi", "mark"), [(0, "old-strings"), (1, "new-strings")])
def test_string_abi_and_signatures(make, pack, abi, mark):
    host, path = make(f"g++ -fPIC -D_GLIBCXX_USE_CXX11_ABI={abi} -c text.cc && {pack}")
    assert library.dialects(host, path) == ("libstdc++", mark)
    names = ("count", "pad", "size", "width")
    assert library.lookup(host, path, names, ("text",)) == {"width": "string", "count": "c++", "pad": "c++"}
    assert library.lookup(host, path, names, ()) == {}


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("_Z6useSslRK10SslContext", set()),
        ("_Z1fRKSt9exception", set()),
        ("_Z1fRKSt6vectorIiSaIiEE", {"libstdc++"}),
        ("_Z1fB5cxx11v", {"libstdc++", "new-strings"}),
        ("_Z1fILi5EEvS1_RKSs", {"libstdc++", "old-strings"}),
        ("_Z1fRKNSt3__16vectorIiNS_9allocatorIiEEEE", {"libc++"}),
    ],
)
def test_marks(name, marks):
    assert mangling.marks(name) == marks


@pytest.mark.needs("tf-2.8", "tf-2.20")
@pytest.mark.parametrize(("wheel", "mark"), [("tf-2.8", "old-strings"), ("tf-2.20", "new-strings")])
def test_the_runtime_inside_tensorflow_does_not_count(wheel, mark):
    path = next((LAB / wheel).glob("lib/python*/site-packages/tensorflow/libtensorflow_framework.so.2"))
    assert library.dialects(Host.current(), str(path)) == ("libstdc++", mark)


@pytest.mark.needs("debian")
@pytest.mark.parametrize("target", ["x86_64", "aarch64"])
@pytest.mark.parametrize("flags", ["-fPIC", "-fPIE", "-fno-pic", "-fno-pic -mcmodel=large"])
@pytest.mark.parametrize("source", ["global.c", "plain.c", "local.c"])
def test_fixed_addresses_are_what_the_linker_refuses(make, target, flags, source):
    host, path = make(
        f"clang-14 --target={target}-linux-gnu -g -O1 {flags} -c {source} -o x.o && llvm-ar-14 rcs OUT x.o"
    )
    link = subprocess.run(["ld.lld-14", "-shared", "-z", "notext", "--whole-archive", path, "-o", f"{path}.so"])
    assert library.identity(host, path).architectures == (target,)
    assert bool(objects.sample(host, path).fixed_addresses) == bool(link.returncode)


def test_only_members_that_are_reached_are_pulled(make):
    host, path = make("gcc -fPIE -c global.c caller.c plain.c && ar rcs OUT global.o caller.o plain.o")
    assert objects.pulled(host, path, ("plain",), ()) == objects.Objects({})
    assert objects.pulled(host, path, ("report",), ()).fixed_addresses == {"direct": "global.o"}
    assert objects.pulled(host, path, None, ()).fixed_addresses == {"direct": "global.o"}


@pytest.mark.needs("debian")
@pytest.mark.parametrize("release", ["14", "16", "19"])
def test_bitcode_producer(make, release):
    host, path = make(f"clang-{release} -flto=thin -c plain.c && llvm-ar-{release} rcs OUT plain.o")
    assert objects.sample(host, path).bitcode_producer == release


@pytest.mark.needs("debian")
@pytest.mark.parametrize(("flags", "slim"), [("", True), ("-ffat-lto-objects", False)])
def test_gcc_bytecode(make, flags, slim):
    found = objects.sample(*make(f"gcc-11 -flto {flags} -c plain.c -o OUT"))
    assert (found.gcc_bytecode, found.gcc_release, found.only_bytecode) == ("11", "11", slim)


MACH_O = "clang-14 --target={0}-apple-macos11 -c plain.c -o {0}.o"
UNIVERSAL = (
    f"{MACH_O.format('arm64')} && {MACH_O.format('x86_64')} && llvm-lipo-14 -create arm64.o x86_64.o -output OUT"
)
BSD_ARCHIVE = f"{MACH_O.format('arm64')} && llvm-ar-14 --format=darwin rcs OUT arm64.o"
COFF = r"""printf '\n%s' '#pragma detect_mismatch("RuntimeLibrary", "MTd_StaticDebug")' >> plain.c &&
clang-14 --target=i686-pc-windows-msvc -c plain.c -o plain.obj && llvm-ar-14 rcs OUT plain.obj"""


@pytest.mark.needs("debian")
@pytest.mark.parametrize(
    ("script", "form", "architectures"),
    [(UNIVERSAL, "mach-o", {"x86_64", "aarch64"}), (BSD_ARCHIVE, "mach-o", {"aarch64"}), (COFF, "coff", {"x86"})],
)
def test_other_systems(make, script, form, architectures):
    host, path = make(script)
    found = library.identity(host, path)
    assert (found.format, set(found.architectures)) == (form, architectures)
    if form == "coff":
        assert objects.sample(host, path).msvc_runtime == "MTd"
    else:
        assert library.lookup(host, path, ("plain", "other"), ()) == {"plain": "c"}


@pytest.mark.needs("debian")
@pytest.mark.parametrize(
    "script",
    [
        "g++ -shared -fPIC text.cc -o OUT",
        "gcc -fno-pic -flto -ffat-lto-objects -c global.c caller.c && ar rcs OUT global.o caller.o",
        "gcc -c global.c && ar rcsT OUT global.o",
        "clang-16 -emit-llvm -c plain.c -o OUT",
        UNIVERSAL,
        BSD_ARCHIVE,
        COFF,
    ],
)
def test_damaged_files_give_an_answer_or_unknown(make, script):
    _, path = make(script)
    with open(path, "rb") as file:
        whole = file.read()
    chance, answers = random.Random(1), 0
    for _ in range(120):
        damaged = bytearray(whole[: chance.choice([len(whole)] * 3 + [chance.randrange(8, len(whole))])])
        for _ in range(chance.randrange(1, 8)):
            at = chance.randrange(chance.choice([min(200, len(damaged)), len(damaged)]))
            damaged[at : at + 4] = struct.pack("<I", chance.choice([0, 2**32 - 1, chance.getrandbits(32), 1]))
        with open(path, "wb") as file:
            file.write(damaged)
        questions = [library.identity, library.linkage, library.defined_versions, library.dialects, objects.sample]
        for ask, more in [(each, ()) for each in questions] + [
            (library.lookup, (("plain",), ())),
            (objects.pulled, (None, ())),
        ]:
            with contextlib.suppress(Unknown):
                answers += ask(Host.current(), path, *more) is not None
    assert answers
