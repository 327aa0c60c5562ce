"""The constraints of the platform that the targets are built for, where the workspace defines it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol

from preflight.bazel.labels import TOP, Label
from preflight.bazel.starlark.values import UNKNOWN, Call, members
from preflight.errors import Unknown
from preflight.host import Host

HOST = "@platforms//host:host"
_HOST_NAMES = (HOST, "@local_config_platform//:host", "@bazel_tools//tools:host_platform")
_OTHER_NAMES = {"arm64": "aarch64", "arm": "aarch32", "macos": "osx"}
_MOST_PARENTS = 10


def usual_name(constraint: Label) -> Label:
    name = _OTHER_NAMES.get(constraint.name) if is_standard(constraint) else None
    return constraint._replace(name=name or constraint.name)


def is_standard(constraint: Label) -> bool:
    return constraint[:2] in (("platforms", "os"), ("platforms", "cpu"))


class Declarations(Protocol):
    """The workspace's files, as far as conditions need them."""

    host: Host
    root: str

    def declared(self, label: Label) -> Call | None: ...

    def label(self, text: str, base: Label) -> Label: ...


class Platform:
    """Nothing is kept, since it may be asked while the file that declares it is still being read."""

    def __init__(self, name: str, here: list[Label] | None, declarations: Declarations) -> None:
        self._name, self._here, self._declarations = name, here, declarations

    @property
    def may_set_flags(self) -> bool:
        try:
            return any(call and call.get("flags") for _, call in self._line())
        except Unknown:
            return True

    def has(self, constraint: Label) -> bool | None:
        try:
            setting = self._setting_of(constraint)
            for label, call in self._line():
                values = self._labels(call.get("constraint_values"), label) if call else self._of_this_machine()
                if chosen := [each for each in values if self._setting_of(each) == setting]:
                    return usual_name(constraint) in map(usual_name, chosen)
            if is_standard(constraint):
                return False
            default = self._call(setting, "constraint_setting").get("default_constraint_value")
            return default is not None and constraint in self._labels([default], setting)
        except Unknown:
            return None

    def _line(self) -> Iterator[tuple[Label, Call | None]]:
        """The platform, and then its parents. This machine has no call."""
        labels = [self._declarations.label(self._name, TOP)]
        for label in labels:
            if len(labels) > _MOST_PARENTS:
                raise Unknown("the platforms are each other's parents")
            call = None if str(label) in _HOST_NAMES else self._call(label, "platform")
            yield label, call
            labels += self._labels(call.get("parents"), label) if call else []

    def _of_this_machine(self) -> list[Label]:
        if self._here is None:
            raise Unknown("the constraints of this machine are not known")
        return self._here

    def _setting_of(self, constraint: Label) -> Label:
        if is_standard(constraint):
            return constraint._replace(name=constraint.package)
        return self._labels([self._call(constraint, "constraint_value").get("constraint_setting")], constraint)[0]

    def _call(self, label: Label, kind: str) -> Call:
        call = self._declarations.declared(label)
        if not (call and call.is_native and call.kind == kind) or UNKNOWN in call.arguments:
            raise Unknown(f"{label} is not known to be a {kind}")
        return call

    def _labels(self, texts: Any, base: Label) -> list[Label]:
        items = list(members(texts))
        if not all(certain and isinstance(text, str) for text, certain in items):
            raise Unknown(f"an attribute of {base} is not known")
        return [self._declarations.label(text, base) for text, _ in items]
