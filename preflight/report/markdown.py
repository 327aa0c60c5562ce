"""The short form of a check, to paste into a bug report. It is masked like a snapshot."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable, Iterator, Sequence

from preflight.facts.roots import Roots
from preflight.host import Host, Platform, own
from preflight.host.masking import Masker
from preflight.model import Setting
from preflight.report.base import Report
from preflight.report.text import Text, inert, place
from preflight.version import Version

OPTIONS_LIMIT = 60


def render(report: Report, roots: Roots, command: Sequence[str], mask: Masker) -> str:
    host, options = roots.context.host, list(_options(roots, mask))
    if len(options) > OPTIONS_LIMIT:
        options[OPTIONS_LIMIT:] = [f"and {len(options) - OPTIONS_LIMIT} more"]
    findings = ("\n".join(Text(host).finding(finding)) for finding in report.findings)
    sections = {
        "Command": shlex.join(mask.command(command)),
        "Tools": mask.text("\n".join(dict.fromkeys(_tools(host)))),
        "Options": "\n".join(options),
        "Findings": mask.text("\n\n".join([*findings, report.summary])),
    }
    return "\n".join(f"### {title}\n\n{_fenced(inert(body))}" for title, body in sections.items() if body)


def _fenced(text: str) -> str:
    """Inside a fence that it cannot close, a project's markup stays text."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{text}\n{fence}\n"


def _tools(host: Host) -> Iterator[str]:
    for question, answer in host.answers.given().items():
        if isinstance(answer, Platform):
            yield " ".join((answer.system, answer.machine, *answer.distributions[:1]))
        version = answer if isinstance(answer, Version) else getattr(answer, "version", None)
        if version and question.arguments:
            yield f"{getattr(answer, 'id', None) or question.name.partition('.')[0]} {version}: {question.arguments[0]}"


def _options(roots: Roots, mask: Masker) -> Iterable[str]:
    cwd = own.folder()
    if not roots.reading:
        return ()
    if roots.context.build.system == "bazel":
        chosen = [(mask.command([flag.flag])[0], flag.origin) for flag in roots.reading.flags]
    else:
        settings = sorted(filter(_is_chosen, roots.reading.variables.values()), key=lambda setting: setting.name)
        chosen = [(f"{each.name}={mask.value(each.name, each.value)}", each.origin) for each in settings]
    return (f"{option}  ({mask.text(place(origin, cwd))})" for option, origin in chosen)


def _is_chosen(setting: Setting) -> bool:
    """Whether the user gave the value, and it is not the one that the project would have taken."""
    origin = setting.origin
    users_file = re.search(r"/(config\.cmake|CMake\w*Presets\.json)$", origin.file or "")
    if setting.value is None or any(each.value == setting.value for each in setting.overrode):
        return False
    edited_cache = origin.kind == "cache" and bool(setting.overrode)
    return origin.kind in ("argument", "environment") or bool(users_file) or edited_cache
