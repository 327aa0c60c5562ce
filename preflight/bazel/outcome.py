"""What a reading learns besides its result: what Bazel will refuse, and what could not be known."""

from __future__ import annotations

from preflight.model import Origin, Rejection

REJECTION_LIMIT = 50


class LimitReached(Exception):
    """The input is endless or explodes. The text says which limit it met."""


class Outcome:
    def __init__(self) -> None:
        self._rejections: dict[Rejection, None] = {}
        self._refusals = 0  # repeated ones too, since a message may take work to write
        self.flags_unknown: str | None = None  # why the effective flags may be others than were read
        self.incomplete: str | None = None
        self.unlisted: dict[str, None] = {}  # flags that this Bazel may or may not have

    def refuse(self, kind: str, message: str, origin: Origin, subject: str = "", detail: str = "") -> None:
        if not self.has_enough:
            self._refusals += 1
            self._rejections[Rejection(kind, message, origin, subject, detail)] = None

    def doubt(self, reason: str) -> None:
        self.flags_unknown = self.flags_unknown or reason

    def stop(self, reason: str) -> None:
        """A part of the rc files was not read."""
        self.incomplete = self.incomplete or reason
        self.doubt(reason)

    @property
    def has_enough(self) -> bool:
        return self._refusals >= REJECTION_LIMIT

    @property
    def rejections(self) -> list[Rejection]:
        if self.flags_unknown:
            return []
        # A file that is missing or cut off may well be the one that defines the config or the alias.
        of_files = [rejection for rejection in self._rejections if rejection.kind.startswith("rc-")]
        return of_files or list(self._rejections)
