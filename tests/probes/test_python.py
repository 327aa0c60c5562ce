import pytest

from preflight.host import Host
from preflight.probes import python

FINDER = "import sys\nMAPPING = {'kernels': '/src/kernels'}\nsys.meta_path.append(None)\n"


@pytest.mark.parametrize(
    ("line", "name", "may_supply"),
    [
        ("import finder; finder.install()", "kernels", True),
        ("import finder; finder.install()", "torch", False),
        ("import os, finder", "kernels", True),
        ("import site; site.addsitedir('/other')", "torch", True),
        ("import unreadable", "torch", True),
        ("import absent", "torch", False),
        ("import os; os.environ['A'] = '1'", "torch", False),
    ],
)
def test_a_hook_supplies_only_what_it_names_unless_it_changes_the_path(tmp_path, line, name, may_supply):
    (tmp_path / "hook.pth").write_text(line)
    (tmp_path / "finder.py").write_text(FINDER)
    (tmp_path / "unreadable.abi3.so").touch()
    hook = str(tmp_path / "hook.pth")
    assert python.hook_may_supply(Host(str(tmp_path), {}), hook, name, (str(tmp_path),)) is may_supply
