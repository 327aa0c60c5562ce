"""Runs a tool: no shell, an empty folder, no input, a time limit and an output cap."""

from __future__ import annotations

import contextlib
import errno
import importlib
import os
import signal
import sys
import tempfile
import threading
import types
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import IO, Any, NamedTuple, NoReturn

from preflight.errors import Unknown
from preflight.host import watchdog

TIME_LIMIT = 8.0
OUTPUT_CAP = 4 << 20
_LAST_WORDS = 3.0  # seconds for which a tool's output may stay open after its end
_TEMPORARY = ("/tmp", "/var/tmp", "/dev/shm")

_running: set[Any] = set()
_started = 0
_wanted_later: list[str] = []


class Hung(Unknown):
    """A tool kept us waiting, and may do so again."""


class Output(NamedTuple):
    status: int
    stdout: str
    stderr: str


@contextlib.contextmanager
def _put_off(name: str) -> Iterator[None]:
    """Whoever imports this module meanwhile gets a stand-in, which imports the real one when it is first used."""

    def forward(attribute: str) -> Any:
        if sys.modules.get(name) is stand_in:
            raise AttributeError(attribute)
        return getattr(importlib.import_module(name), attribute)

    stand_in = types.ModuleType(name)
    vars(stand_in)["__getattr__"] = forward
    sys.modules.setdefault(name, stand_in)
    try:
        yield
    finally:
        if sys.modules[name] is stand_in:
            del sys.modules[name]


@cache
def _command_type() -> Any:
    # plumbum takes as long to import as everything else, and many runs start no tool.
    with _put_off("urllib.request"):  # two thirds of that, for one method that we never call
        from plumbum.machines.local import LocalCommand, LocalMachine

    bare = LocalMachine()
    bare.env.clear()  # plumbum can add to a machine's environment, but not take from it

    class Command(LocalCommand):
        @property
        def machine(self) -> LocalMachine:
            return bare

    return Command


def run(
    argv: Sequence[str], environment: Mapping[str, str], files: Mapping[str, str | bytes], time_limit: float
) -> Output:
    """Runs `argv` in a new folder that holds only `files`."""
    global _started
    _started += 1
    if hasattr(signal, "SIGCHLD") and signal.getsignal(signal.SIGCHLD) == signal.SIG_IGN:
        raise Unknown("SIGCHLD is ignored, so a tool that fails would seem to succeed")
    with _folder_with(files) as folder:
        variables = {**environment, "LC_ALL": "C", "LANGUAGE": "C", "TMPDIR": folder}
        try:
            with open(os.devnull) as nothing, watchdog.uncapped():
                child = _command_type()(argv[0]).popen(
                    argv[1:], cwd=folder, env=variables, stdin=nothing, start_new_session=True
                )
        except (OSError, ValueError) as error:
            raise Unknown(f"{argv[0]} could not be started: {error}") from None
        except BaseException:  # a signal came before we knew the child
            _end_strays(os.getpid(), folder)
            raise
        try:
            _running.add(child)
            return _collect(child, argv[0], time_limit)
        finally:
            _running.discard(child)
            _end(child)
            _end_strays(child.pid, folder)


@contextlib.contextmanager
def _folder_with(files: Mapping[str, str | bytes]) -> Iterator[str]:
    # Left to itself, tempfile falls back on the current folder, which is the project's.
    choices = map(os.path.abspath, filter(None, (os.environ.get("TMPDIR"), *_TEMPORARY)))
    usable = (each for each in choices if os.access(each, os.W_OK | os.X_OK))
    with contextlib.ExitStack() as cleanup:
        try:
            parent = None if os.name == "nt" else next(usable, _TEMPORARY[0])
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="preflight-", dir=parent))
            for name, content in files.items():
                with open(os.path.join(folder, name), "wb") as file:
                    file.write(content.encode() if isinstance(content, str) else content)
        except OSError as error:
            raise Unknown(f"no temporary file could be written: {error.strerror}") from None
        yield folder


def import_meanwhile(*modules: str) -> None:
    """These will be needed anyway, so they are imported in the time that is spent waiting for tools."""
    _wanted_later.extend(name for name in modules if name not in sys.modules)


def started() -> int:
    """How many tools have been run."""
    return _started


def end_all() -> None:
    """Ends the tools that other threads are waiting for."""
    for child in list(_running):
        _end(child)


def _collect(child: Any, name: str, time_limit: float) -> Output:
    streams = [b"", b""]

    def drain(index: int, pipe: IO[bytes]) -> None:
        with pipe:
            streams[index] = pipe.read(OUTPUT_CAP + 1)
        if len(streams[index]) > OUTPUT_CAP:
            _end(child)

    readers = [threading.Thread(target=drain, args=job, daemon=True) for job in enumerate((child.stdout, child.stderr))]
    waiter = threading.Thread(target=child.wait, daemon=True)
    for thread in (*readers, waiter):
        thread.start()
    if _wanted_later and threading.current_thread() is threading.main_thread():
        importlib.import_module(_wanted_later.pop(0))
    waiter.join(time_limit)
    if waiter.is_alive():
        raise Hung(f"{name} did not finish within {time_limit:g} s")
    for reader in readers:
        reader.join(_LAST_WORDS)
    if any(len(stream) > OUTPUT_CAP for stream in streams):
        raise Unknown(f"{name} printed more than {OUTPUT_CAP >> 20} MB")
    if any(reader.is_alive() for reader in readers):
        raise Hung(f"{name} left a process behind that holds its output")
    if child.returncode < 0:
        raise Unknown(f"{name} was ended by signal {-child.returncode}")
    return Output(child.returncode, *(stream.decode(errors="replace") for stream in streams))


def _end(child: Any) -> None:
    """Ends the tool and whatever it started."""
    with contextlib.suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(child.pid, signal.SIGKILL)
        else:
            child.kill()
    child.wait()


def _end_strays(first: int, folder: str) -> None:
    """On Linux, also ends what left the tool's process group, like a daemon. It still has the tool's own TMPDIR."""
    mark = os.fsencode(f"TMPDIR={folder}")
    with contextlib.suppress(OSError):
        for pid in (int(name) for name in os.listdir("/proc") if name.isdigit() and int(name) > first):
            with contextlib.suppress(OSError), open(f"/proc/{pid}/environ", "rb") as variables:
                if mark in variables.read().split(b"\0"):
                    os.kill(pid, signal.SIGKILL)


def become(argv: Sequence[str]) -> NoReturn:
    """Hands this process, with its terminal and signals, to the user's command. Raises OSError if it can't start."""
    if os.name == "nt":  # there, exec starts another process and leaves it behind
        import subprocess

        raise SystemExit(subprocess.call(argv))
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and the command would inherit that
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvp(argv[0], list(argv))
    except OSError as error:
        if error.errno != errno.ENOEXEC:
            raise
    os.execv("/bin/sh", ["sh", "-c", '"$@"', "sh", *argv])  # a script without #! is the shell's to read
