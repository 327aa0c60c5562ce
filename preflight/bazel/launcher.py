"""Which Bazel a command will run."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host
from preflight.invocation.base import Invocation
from preflight.model import Origin, Word
from preflight.probes.bazel import Program, identify
from preflight.version import Version

_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}


class Launcher(NamedTuple):
    program: Word  # a path if it was found
    kind: str  # binary, conda, installer, bazelisk, other or missing
    label: str | None = None  # the release that runs, as it is spelt
    pin: Word | None = None  # the release that was asked for
    pin_is_missing: bool = False  # the installer's script has no binary for it
    hook: str | None = None  # the project's own script, if it runs in Bazel's place

    @property
    def version(self) -> Version | None:
        return version_of(self.label or "")

    @property
    def pinned_version(self) -> Version | None:
        return version_of(self.pin.text) if self.pin else None

    @property
    def major(self) -> int | None:
        return self.version.major if self.version else None

    @property
    def release(self) -> str | None:
        """N.N.N, if that very release runs, and not a candidate, a fork or the newest of a series."""
        found = re.fullmatch(r"(\d+\.\d+\.\d+)(?:- \(@non-git\)|-homebrew|\+\w+)?", self.label or "")
        return found[1] if found else None


def version_of(label: str) -> Version | None:
    """The version in a label or a pin. `7.x` gives the major only; `latest` and a commit give none."""
    found = re.match(r"(?:[\w-]+/)?(\d{1,4}\.\d{1,9}\.\d{1,9}|\d{1,4}(?=\.[x*]$))", label)
    return Version(found[1]) if found else None


def find_launcher(host: Host, invocation: Invocation) -> Launcher:
    name, workspace = invocation.command[0], invocation.source
    pin = _pinned(host, workspace)
    # Inside a tools/bazel hook, `bazel` is the hook again.
    if real := host.getenv("BAZEL_REAL"):
        return _binary(host, Word(real, Origin("environment", name="BAZEL_REAL")), pin)
    origin = Origin("argument", name=name)
    try:
        path = host.which(name) or (host.which("bazelisk") if invocation.assumed else None)
    except Unknown:
        return Launcher(Word(name, origin), "other", pin=pin)
    if path is None:
        return Launcher(Word(name, origin), "missing", pin=pin)
    program = _identify(host, path)
    launcher = Launcher(Word(path, origin), program.kind, program.label, pin)
    if program.kind in ("binary", "conda"):
        return launcher
    if program.kind == "other" and host.in_project(path):
        return launcher._replace(hook=None if _passes_through(host, path) else path)
    if (hook := script_run_instead(host, workspace, program.kind)) and not _passes_through(host, hook):
        return launcher._replace(label=None, hook=hook)
    if program.kind == "installer":
        return _installed(host, launcher)
    return _downloaded(host, launcher, workspace) if program.kind == "bazelisk" else launcher


def _identify(host: Host, path: str) -> Program:
    try:
        return identify(host, path)
    except Unknown:
        return Program("other")


def _binary(host: Host, program: Word, pin: Word | None) -> Launcher:
    """The launcher has already chosen, so the pin has had its say."""
    found = _identify(host, program.text)
    return Launcher(program, found.kind, found.label, None if found.label else pin)


def _text(host: Host, path: str) -> str:
    try:
        return host.text(path) or ""
    except Unknown:
        return ""


def _pinned(host: Host, workspace: str) -> Word | None:
    path = os.path.join(workspace, ".bazelversion")
    first = _text(host, path).removeprefix("\ufeff").partition("\n")[0].strip()
    return Word(first, Origin("file", path, 1, ".bazelversion")) if first else None


def _from_shell(host: Host, name: str) -> Word | None:
    value = host.getenv(name)
    return Word(value, Origin("environment", name=name)) if value else None


def _bazelisk_setting(host: Host, workspace: str, name: str) -> Word | None:
    if found := _from_shell(host, name):
        return found
    for folder in filter(None, (workspace, host.getenv("HOME"))):
        path = os.path.join(folder, ".bazeliskrc")
        for number, line in reversed(list(enumerate(_text(host, path).split("\n"), 1))):
            key, _, value = line.partition("=")
            if key.strip() == name and value.strip():
                return Word(value.strip(), Origin("file", path, number, name))
    return None


def script_run_instead(host: Host, workspace: str, kind: str) -> str | None:
    folder, names = "tools", ["bazel"]
    if kind != "installer":
        if _bazelisk_setting(host, workspace, "BAZELISK_SKIP_WRAPPER"):
            return None
        moved = _bazelisk_setting(host, workspace, "BAZELISK_WRAPPER_DIRECTORY")
        folder = moved.text if moved else folder
        system, machine = host.platform.system.lower(), host.platform.machine.lower()
        machine = _ARCHITECTURES.get(machine, machine)
        names = [f"bazel.{system}-{machine}", f"bazel.{machine}", "bazel"]
    paths = (os.path.join(workspace, folder, name) for name in names)
    return next((path for path in paths if host.in_project(path) and host.kind(path) == "program"), None)


def _passes_through(host: Host, hook: str) -> bool:
    """Whether a hook is the one that `preflight install bazel` writes, which leaves the command as it is."""
    text = _text(host, hook)
    handovers = {line.strip() for line in re.findall(r"(?m)^[ \t]*(?:exec|set --|export|source|\.) .*", text)}
    return "preflight" in text and handovers == {'exec "$BAZEL_REAL" "$@"'}


def _downloaded(host: Host, launcher: Launcher, workspace: str) -> Launcher:
    pin = _bazelisk_setting(host, workspace, "USE_BAZEL_VERSION") or launcher.pin
    pin = pin or _bazelisk_setting(host, workspace, "USE_BAZEL_FALLBACK_VERSION")
    label = re.sub(r"^(?:warn|silent):", "", pin.text) if pin else None
    if label and os.path.isabs(label):
        label = _identify(host, label).label
    elif any(_bazelisk_setting(host, workspace, name) for name in ("BAZELISK_BASE_URL", "BAZELISK_FORMAT_URL")):
        label = label if label and "/" not in label else None  # a mirror has Bazel; with a fork it is another program
    return launcher._replace(label=label, pin=pin)


def _installed(host: Host, launcher: Launcher) -> Launcher:
    """The installer's script takes the exact version from its own folder, and never downloads."""
    pin = _from_shell(host, "USE_BAZEL_VERSION") or launcher.pin
    try:
        folder = os.path.dirname(host.real(launcher.program.text))
        beside = (re.fullmatch(r"bazel-(\d[\w.]*?(?:rc\d+)?)(?:-\w+-\w+)?", name) for name in host.entries(folder))
        labels = [found[1] for found in beside if found]
    except Unknown:
        return launcher._replace(label=None, pin=pin)
    if pin is None:
        return launcher._replace(label=launcher.label or max(labels, key=Version, default=None))
    if pin.text in labels or pin.text == launcher.label:
        return launcher._replace(label=pin.text, pin=pin)
    return launcher._replace(label=None, pin=pin, pin_is_missing=True)
