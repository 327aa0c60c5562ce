"""Whether Bazel may have a repository at hand, so that its rule does not run."""

from __future__ import annotations

import re

from preflight.bazel.options import Options
from preflight.bazel.starlark.files import Files

_COME_FROM_ELSEWHERE = (
    "vendor_dir", "package_path", "experimental_resolved_file_instead_of_workspace", "inject_repository",
)  # fmt: skip


def may_be_at_hand(files: Files, options: Options, names: set[str]) -> bool:
    """Under Bzlmod a repository goes by a longer name, which ends in one of these."""
    if files.host.platform.system != "Linux" or any(map(options.every, _COME_FROM_ELSEWHERE)):
        return True
    overridden = (str(flag.value).partition("=")[0] for flag in options.every("override_repository"))
    fetched = (name for base in _output_bases(files, options) for name in files.host.entries(f"{base}/external"))
    ends = (re.split("[@+~]", name.removesuffix(".marker"))[-1] for name in (*overridden, *fetched))
    return files.folders.exists("bazel-out") or not names.isdisjoint(ends)


def is_locked(files: Files, extension: str) -> bool:
    """Bazel takes an extension's result from the lock file."""
    return f'%{extension}"' in (files.host.text(f"{files.root}/MODULE.bazel.lock") or "")


def _output_bases(files: Files, options: Options) -> list[str]:
    import hashlib  # few workspaces get here, and it loads OpenSSL

    host = files.host
    home = host.getenv("HOME") or ""

    def given(name: str) -> list[str]:
        values = (flag.value or "" for flag in options.startup if flag.name == name)
        return [host.absolute(re.sub("^~(?=/)", lambda _: home, each)) for each in values]

    caches = [host.getenv("TEST_TMPDIR"), f"{host.getenv('XDG_CACHE_HOME') or ''}/bazel", f"{home}/.cache/bazel"]
    users = [f"{cache}/{name}" for cache in filter(None, caches) for name in host.entries_starting(cache, "_bazel_")]
    digest = hashlib.md5(host.real(files.root).encode(errors="surrogateescape"), usedforsecurity=False).hexdigest()
    return [*given("output_base"), *(f"{root}/{digest}" for root in (*given("output_user_root"), *users))]
