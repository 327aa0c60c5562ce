import runpy

from tests.support.lab import REPOSITORY


def test_the_references_are_current():
    pages = runpy.run_path(str(REPOSITORY / "tools/reference.py"))["pages"]()
    stale = [path.name for path, text in pages.items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run tools/reference.py"
