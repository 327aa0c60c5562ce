#!/usr/bin/env python3
"""Does a snapshot give the same findings as the live check, at another path, with an empty PATH?

replay.py PATH...    PATH is a scenario file or a folder of them. $PREFLIGHT names the command to test.
"""

import argparse
import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml
from scenarios import PREFLIGHT, Entry, Fault, ask, check, fault_of, shell

HOME = re.compile(r"/[\w/.-]*/scenario-\w+/(elsewhere/)?home\b")  # as recorded, and as replayed


def findings(report: Entry, project: Path) -> list[str]:
    keys = ("rule", "severity", "message", "detail", "fix", "location")
    texts = (json.dumps([f[key] for key in keys]) for f in report["findings"])
    return [HOME.sub("$HOME", text.replace(str(project), "$PROJECT")) for text in texts]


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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    parser.add_argument("-k", default="", metavar="REGEX", help="only the cases whose SCENARIO/NAME matches")
    parser.add_argument("-j", "--jobs", type=int, default=2)
    args = parser.parse_args()

    files = [f for p in args.paths for f in (sorted(p.rglob("*.yaml")) if p.is_dir() else [p])]
    scenarios = [(f.stem, yaml.safe_load(f.read_text())) for f in files]
    work = [(f"{stem}/{name}", s, case) for stem, s in scenarios for name, case in s["cases"].items()]
    work = [job for job in work if re.search(args.k, job[0])]
    same = 0
    with ThreadPoolExecutor(args.jobs) as pool:
        faults = pool.map(lambda job: fault_of(judge_replay, job[1], job[2]), work)
        for (name, _, _), fault in zip(work, faults, strict=True):
            if fault:
                print(f"{name}: {fault}", flush=True)
            same += not fault
    print(f"same findings {same}/{len(work)}")
    return 0 if work and same == len(work) else 1


if __name__ == "__main__":
    sys.exit(main())
