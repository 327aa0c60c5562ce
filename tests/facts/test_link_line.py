import pytest

from preflight.facts.link import line
from preflight.model import OPAQUE, Link, LinkItem, Word


def read(items, flags=()):
    return line.read(Link("C", Word("cc"), [Word(each) for each in flags], [LinkItem(Word(each)) for each in items]))


@pytest.mark.parametrize(
    ("items", "libraries"),
    [
        (["-lz", "-l", "m", "-l:libx.so.2", "-Wl,--library=y"], ["-lz", "-lm", "-l:libx.so.2", "-ly"]),
        (["-Wl,-rpath", "/opt/lib", "-Xlinker", "-rpath", "-Xlinker", "/b", "-Wl,-rpath,/c"], []),
        (["-T", "/p/board.ld", "-framework Accelerate", "/S/Accelerate.framework", "/DEBUG", "/p/exports.def"], []),
        (["-L/opt -lz", "/my libs/libz.a", "C:/sdk/z.lib"], ["-lz", "/my libs/libz.a", "C:/sdk/z.lib"]),
        (["-Wl,--auxiliary,/x/liba.so", "-Wl,-f,/x/libb.so"], []),
        (["-Wl,--whole-archive,/p/libz.a", "-lZ_LIBRARY-NOTFOUND", "-ld_classic"], ["/p/libz.a"]),
    ],
)
def test_what_counts_as_a_library(items, libraries):
    assert [each.text for each in read(items).requests] == libraries


def test_static_and_whole_hold_until_they_are_undone():
    items = ["-la", "-Wl,--push-state,-Bstatic,--whole-archive", "-lb", "-Wl,--pop-state", "-lc"]
    assert [(each.static, each.whole) for each in read(items).requests] == [
        (False, False),
        (True, True),
        (False, False),
    ]
    assert read(["-la"], ["-static"]).requests[0].static
    assert not read(["-la"], ["-static-libgcc"]).requests[0].static


def test_folders_keep_their_order_and_an_unknown_word_may_be_one():
    found = read(["-Wl,-L,/c", OPAQUE], ["--library-directory=/a", "-L", "/b"])
    assert [each.text for each in found.folders] == ["/a", "/b", "/c", OPAQUE]
    assert found.open_ended
