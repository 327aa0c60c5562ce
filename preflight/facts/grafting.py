"""Lets a link see the sources of an archive that an external project makes, which shares none of the build's flags."""

from __future__ import annotations

import os
import re

from preflight.host import Host
from preflight.host.files import is_within
from preflight.model import Build, InnerBuild, LinkItem


def graft(host: Host, outer: Build, plan: InnerBuild, inner: Build) -> None:
    """`inner` is the reading of `plan`. Its archives take the place of their paths on the outer link lines."""
    if inner.incomplete or inner.unseen or inner.skips_code or inner.rejections:
        return
    if any(each.steps for each in inner.targets if each.built is not False):  # one may merge or replace an archive
        return
    own_files = (host.text(each) or "" for each in inner.files_read if is_within(each, plan.source))
    if any(re.search(r"\b(?:RENAME|CODE|SCRIPT)\b", text) for text in own_files):  # it may install under any name
        return
    outer.configured = {**inner.configured, **outer.configured}
    made = [each for each in inner.targets if each.built is not False and each.output]
    names = [os.path.basename(each.output or "") for each in made]
    for word in plan.linked:
        name = os.path.basename(word.text)
        archive = made[names.index(name)] if names.count(name) == 1 else None
        if archive is None or archive.kind != "static" or not archive.built:
            continue
        archive.external_project = plan.name
        for link in (each.link for each in outer.targets if each.link):
            link.items = [
                LinkItem(word.derive(archive.name), archive) if each.word is word else each for each in link.items
            ]
