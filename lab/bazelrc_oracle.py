#!/usr/bin/env python3
"""Measures the cases of cases/bazelrc.json on real Bazel. The format is in that file.

    bazelrc_oracle.py [FILE]            is each `expect` still what Bazel does?
    bazelrc_oracle.py --write [FILE]    store what Bazel does (to add a case, leave `expect` out)

Needs `install.sh bazel-6 bazel-7 bazel-9`, `unshare` and `ip`. It runs in namespaces of its own, so
Bazel has no network and a case's /etc/bazel.bazelrc never touches the real /etc.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
LAB = Path(os.environ.get("PREFLIGHT_LAB", CACHE / "preflight-lab"))
KEYS = {"7": "expect", "6": "expect_6", "9": "expect_9"}
SYSTEM_RC = "/etc/bazel.bazelrc"
BASE_FILES = {"MODULE.bazel": "", "WORKSPACE": "", "BUILD": ""}
COMMANDS = {"build", "test", "run", "coverage", "query", "cquery", "aquery", "fetch"}
# What the client or cquery adds by itself, and what this script adds.
NOISE = re.compile(
    r"--(no)?(isatty|terminal_columns|rc_source|default_override|client_env|client_cwd|binary_path|\w+_time"
    r"|restart_reason|build|build_manual_tests|build_tests_only|expand_test_suites"
    r"|build_event_json_file|enable_bzlmod|override_repository|lockfile_mode|registry)(=|$)"
)


class Bazel:
    """One version of Bazel, with one server and one workspace that each case refills."""

    def __init__(self, major: str, scratch: Path):
        prefix = LAB / f"bazel-{major}"
        self.scratch, self.workspace, self.home = scratch, scratch / "workspace", scratch / "home"
        for name in ("workspace", "home", "etc", "bin", "tools"):
            (scratch / name).mkdir()
        # conda labels its builds "9.0.0- (@non-git)". That is no version, so Bazel would skip every
        # try-import-if-bazel-version. A copy with a valid label behaves as a release does.
        image = (prefix / "bin/bazel-real").read_bytes()
        image = re.sub(rb"(\d+\.\d+\.\d+)- \(@non-git\)", rb"\1+relabelled0", image)
        self.binary = scratch / "bin/bazel"
        self.binary.write_bytes(image)
        self.binary.chmod(0o755)
        self.env = {"PATH": "/usr/bin:/bin", "HOME": str(self.home), "JAVA_HOME": str(prefix / "lib/jvm"),
                    "LD_LIBRARY_PATH": str(prefix / "lib")}  # fmt: skip
        self.startup = [f"--output_user_root={scratch}/out", "--max_idle_secs=30",
                        "--host_jvm_args=-XX:TieredStopAtLevel=1"]  # fmt: skip
        self.offline = ["--noenable_bzlmod"]
        if int(major) >= 9:  # an empty bazel_tools depends on no module
            (scratch / "tools/MODULE.bazel").write_text('module(name = "bazel_tools")\n')
            self.offline = [f"--override_repository=bazel_tools={scratch}/tools", "--lockfile_mode=off",
                            f"--registry=file://{scratch}/tools"]  # fmt: skip

    def fill(self, text: str) -> str:
        return text.replace("{workspace}", str(self.workspace)).replace("{home}", str(self.home))

    def lay_out(self, files: dict) -> None:
        for folder in (self.workspace, self.home, self.scratch / "etc"):
            for old in folder.iterdir():
                shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()
        for name, text in (BASE_FILES | files).items():
            if name == SYSTEM_RC:
                path = self.scratch / "etc/bazel.bazelrc"
            else:
                path = self.home / name[2:] if name.startswith("~/") else self.workspace / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self.fill(text).encode())

    def measure(self, case: dict) -> dict:
        self.lay_out(case["files"])
        events = self.scratch / "events.json"
        events.unlink(missing_ok=True)
        argv = [self.fill(word) for word in case["argv"][1:]]
        at = 1 + next(i for i, word in enumerate(argv) if word in COMMANDS)
        command = [
            self.binary,
            *self.startup,
            *argv[:at],
            f"--build_event_json_file={events}",
            *self.offline,
            *argv[at:],
        ]
        if SYSTEM_RC in case["files"]:
            overlay = f'mount -t overlay overlay -o lowerdir={self.scratch}/etc:/etc /etc && exec "$@"'
            command = ["unshare", "--mount", "sh", "-c", overlay, "-", *command]
        done = subprocess.run(
            command, cwd=self.workspace / case.get("cwd", "."),
            env=self.env | {name: self.fill(value) for name, value in case.get("env", {}).items()},
            stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace", timeout=300,
        )  # fmt: skip
        # A bad command line is exit 2, a bad rc file 2 or 37. The targets don't exist, which is neither.
        refused = done.returncode == 2 or (done.returncode == 37 and "daemonize" not in done.stderr)
        if not refused and not events.exists():
            raise RuntimeError(f"{case['name']}: Bazel exits {done.returncode}: {done.stderr[-500:]}")
        result = read_error(done.stderr) if refused else read_events(events)
        text = json.dumps(result).replace(str(self.workspace), "{workspace}").replace(str(self.home), "{home}")
        return json.loads(text)

    def stop(self) -> None:
        self.lay_out({})
        subprocess.run([self.binary, *self.startup, "shutdown"], cwd=self.workspace, env=self.env, capture_output=True)


def read_error(log: str) -> dict:
    return {"error": re.search(r"^(?:ERROR:|FATAL:|\[(?:ERROR|FATAL) .*?\]) +(\S.*)", log, re.MULTILINE)[1]}


def read_events(path: Path) -> dict:
    flags, final = [], {}
    for event in map(json.loads, path.read_text().splitlines()):
        if "optionsParsed" in event:
            flags = [flag for flag in event["optionsParsed"].get("cmdLine", []) if not NOISE.match(flag)]
        line = event.get("structuredCommandLine", {})
        if line.get("commandLineLabel") == "canonical":
            section = next(s for s in line["sections"] if s["sectionLabel"] == "command options")
            for option in section["optionList"]["option"]:
                name = option["optionName"]
                if name != "config" and not NOISE.match(f"--{name}"):
                    final.setdefault(name, []).append(option.get("optionValue", ""))
    return {"flags": flags, "final": final}


def dump(document: dict) -> str:
    """JSON with one line for each key of a case."""
    cases = ",\n".join(
        "  {" + ",\n   ".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in case.items()) + "}"
        for case in document["cases"]
    )
    head = json.dumps({key: value for key, value in document.items() if key != "cases"}, indent=1)
    return f'{head[:-2]},\n "cases": [\n{cases}\n ]\n}}\n'


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, default=Path(__file__).parent.parent / "cases/bazelrc.json")
    parser.add_argument("--write", action="store_true")
    parser.add_argument("-k", default="", metavar="REGEX", help="only the cases whose name matches")
    args = parser.parse_args()
    if not os.environ.get("BAZELRC_ORACLE_INSIDE"):
        os.environ |= {"BAZELRC_ORACLE_INSIDE": "1", "PREFLIGHT_LAB": str(LAB)}
        inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "-", sys.executable, *sys.argv]
        os.execvp("unshare", ["unshare", "--map-root-user", "--net", *inside])

    document = json.loads(args.file.read_text())
    cases = [case for case in document["cases"] if re.search(args.k, case["name"])]
    wrong = 0
    for major, key in KEYS.items():
        with tempfile.TemporaryDirectory(prefix="bazelrc-") as scratch:
            bazel = Bazel(major, Path(scratch).resolve())
            try:
                for case in cases:
                    got = bazel.measure(case)
                    if args.write:
                        case.pop(key, None)
                        if got != case.get("expect"):
                            case[key] = got
                    elif got != case.get(key, case.get("expect")):
                        wrong += 1
                        print(f"{case['name']}: Bazel {major} gives {json.dumps(got)}", flush=True)
            finally:
                bazel.stop()
    if args.write:
        args.file.write_text(dump(document))
    print(
        f"{len(cases) * len(KEYS) - wrong}/{len(cases) * len(KEYS)} measurements {'stored' if args.write else 'agree'}"
    )
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
