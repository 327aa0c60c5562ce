"""The two ways in which preflight has no answer."""


class Unknown(Exception):
    """A fact cannot be known. It never blocks: the rule that needed it is listed as unchecked, with this text."""


class InputError(Exception):
    """The user's own input to preflight is wrong. It ends the run with this text and exit code 2."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None) -> None:
        place = f"{file}:{line}: " if file and line else f"{file}: " if file else ""
        super().__init__(place + cause)


class NoBuild(InputError):
    """Neither the command nor the folder is that of a build that preflight can read."""
