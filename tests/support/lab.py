"""Where the tests find the repository and the toolchains of lab/install.sh."""

import os
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
_CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
LAB = Path(os.environ.get("PREFLIGHT_LAB", _CACHE / "preflight-lab"))


def write_files(folder, files):
    """Writes {path: text or bytes} under `folder`. A text that starts with #! is made executable."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if content[:2] in ("#!", b"#!"):
            path.chmod(0o755)
    return folder
