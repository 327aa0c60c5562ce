import pytest

from preflight.remedy.texts import changed_value, rewritten


@pytest.mark.parametrize(
    ("text", "old", "new", "expected"),
    [
        ("set(STD 14) # 2014", "14", "17", "set(STD 17) # 2014"),
        ("f(-Wall -Wbad -Wbad-too)", "-Wbad", "", "f(-Wall -Wbad-too)"),
        ("f(-Wbad -Wall)", "-Wbad", "", "f(-Wall)"),
        ("f(\n  -Wbad\n)", "-Wbad", "", "f(\n  \n)"),
        ("f(app ABI=0)", "-DABI=0", "-DABI=1", "f(app ABI=1)"),
        ("f(${TOP}/lib64/libz.so)", "/top/lib64/libz.so", "/top/lib/libz.so", "f(${TOP}/lib/libz.so)"),
        ("f(-gencode;arch=35)", "-gencode arch=35", "-gencode arch=50", "f(-gencode;arch=50)"),
        ('set(known "35 350")', "compute_35,sm_35", "compute_50,sm_50", 'set(known "50 350")'),
        ("f(-g -isystem /usr/include)", "-isystem/usr/include", "", "f(-g)"),
        ("f(-g LINKER:-dead_strip)", "-Wl,-dead_strip", "", "f(-g)"),
        ("f(-Werror=bad)", "-Werror", "", None),
        ("f(-Xcompiler=-Wbad)", "-Wbad", "", None),
    ],
)
def test_only_a_whole_value_is_rewritten(text, old, new, expected):
    assert rewritten(text, old, new) == expected


@pytest.mark.parametrize(
    ("value", "old", "new", "expected"),
    [
        ("/opt/lib/", "/opt/lib", "/opt/lib/libz.so", "/opt/lib/libz.so"),
        ("-Wall;-Wbad", "-Wbad", "", "-Wall"),
        ("1", "-DCXX11_ABI=1", "-DCXX11_ABI=0", "0"),
        ("35", "compute_35,sm_35", "compute_50,sm_50", "50"),
        ("arm", "/sdk/arm/libz.so", "/sdk/x86/libz.so", "x86"),
        ("arm", "/sdk/arm/libz.so", "/usr/lib/libz.so", None),
        ("/usr/include", "-isystem/usr/include", "", None),
        ("znver4", "-mtune=znver4", "", None),
    ],
)
def test_a_variable_changes_with_the_word_that_it_gave(value, old, new, expected):
    assert changed_value(value, old, new) == expected
