"""The program that a Bazel command starts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, cast

from preflight.facts.base import Facts, Value, fact
from preflight.model import Origin
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.bazel.launcher import Launcher

Kind = Literal["binary", "conda", "installer", "bazelisk", "other", "missing"]


class LauncherFacts(Facts):
    """What `bazel` is. It prints as its path, or as the name that was typed."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher

    @property
    def origin(self) -> Origin:
        return self._launcher.program.origin

    def __str__(self) -> str:
        return self._launcher.program.text

    @fact
    def kind(self) -> Kind:
        """The real binary, conda's script, the installer's script, Bazelisk, something else, or nothing."""
        return cast(Kind, self._launcher.kind)

    @fact
    def pin(self) -> Value | None:
        """The version that is asked for, by .bazelversion or by whatever beats it under this launcher."""
        return Value(self._launcher.pin) if self._launcher.pin else None

    @fact
    def pinned_version(self) -> Version | None:
        """The number in the pin. `7.x` gives 7, and `latest` None."""
        return self._launcher.pinned_version

    @fact
    def lacks_pinned(self) -> bool:
        """Whether it is the installer's script, and has no binary of the pinned version beside it."""
        return self._launcher.pin_is_missing

    @fact
    def is_exact(self) -> bool:
        """Whether `bazel.version` is the very release that runs, and not a series or a candidate."""
        return self._launcher.release is not None
