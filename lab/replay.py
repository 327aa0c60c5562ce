#!/usr/bin/env python3
"""Does a snapshot give the same findings as the live check, at another path, with an empty PATH?

replay.py PATH...    PATH is a scenario file or a folder of them. $PREFLIGHT names the command to test.
"""

import json
import os
import re
import sys
from pathlib import Path

from scenarios import PREFLIGHT, VERDICTS, Entry, Fault, ask, check, parser_for, run, shell

# The folder that holds the project, the home folder and any `../deps`: as recorded, and as replayed.
PARENT = re.compile(r"/[\w/.-]*/scenario-\w+/(elsewhere/)?")


def findings(report: Entry, project: Path) -> list[str]:
    keys = ("rule", "severity", "message", "detail", "fix", "location")
    texts = (json.dumps([f[key] for key in keys]) for f in report["findings"])
    return [PARENT.sub("$PARENT/", text.replace(str(project), "$PROJECT")) for text in texts]


def move(project: Path, to: Path) -> None:
    """A set-up writes the project's path into files and links, as it would have written the new one."""
    to.parent.mkdir()
    project.rename(to)
    old, new = bytes(project), bytes(to)
    for path in to.rglob("*"):
        if path.is_symlink():
            target = str(path.readlink()).replace(str(project), str(to))
            path.unlink()
            path.symlink_to(target)
        elif path.is_file() and old in (content := path.read_bytes()) and b"\0" not in content:
            times = path.stat()
            path.write_bytes(content.replace(old, new))
            os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


def judge_replay(case: Entry, project: Path) -> None:
    snapshot, moved = project.parent / "snapshot.json", project.parent / "elsewhere" / "moved"
    live = findings(check(case, project)[1], project)
    done = shell(f"{PREFLIGHT} snapshot -o {snapshot} -- {case['command']}", project, case)
    if done.returncode:
        raise Fault(f"no snapshot: {done.stderr.strip()[-200:]}")
    move(project, moved)
    bare = case | {"env": {"PATH": ""}}
    replayed = findings(ask(f"check --format json --host {snapshot}", moved, bare)[1], moved)
    if live != replayed:
        lost, new = ([each for each in one if each not in other] for one, other in ((live, replayed), (replayed, live)))
        raise Fault(f"lost {lost}, new {new}")


if __name__ == "__main__":
    sys.exit(run(parser_for(__doc__).parse_args(), judge_replay, VERDICTS))
