"""What a shared library needs in turn, and what the link and the loader offer it."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.facts.link.search import outputs
from preflight.model import Origin
from preflight.probes import library as probes
from preflight.probes import linker
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.facts.link.library import Library
    from preflight.facts.link.step import LinkFacts


_MOST_LOADED = 80


def _stated(link: LinkFacts, options: str) -> list[str]:
    found = (re.fullmatch(rf"--?(?:{options})=?([^-].*)", option.text) for option in link.line.options)
    return [folder for each in found if each for folder in each[1].split(":")]


def _searched(link: LinkFacts) -> list[str]:
    """The folders of `-rpath` and `-rpath-link`, and those that CMake adds for the linked files."""
    folders = [
        *_stated(link, "rpath-link|rpath|R"),
        *(each.text for each in link.line.folders),
        *(link.given_run_path or ()),
    ]
    folders += [os.path.dirname(each.file) for each in link.libraries if each.is_readable and each.kind == "shared"]
    return list(dict.fromkeys(folders))


class Need(Facts):
    """A shared library that a linked one needs. It prints as its soname."""

    def __init__(self, library: Library, soname: str, through: str | None = None) -> None:
        self._file = through or library.file  # that names it
        self._library = library
        self._link = library.link
        self._host = library.host
        self._soname = soname

    @property
    def origin(self) -> Origin:
        return self._library.origin

    def __str__(self) -> str:
        return self._soname

    @fact
    def soname(self) -> str:
        """The name by which it is asked for."""
        return self._soname

    @fact
    def offered(self) -> str | None:
        """The file that the link takes for it: one on the link line, or else on a run path or the system's."""
        link, host = self._link, self._host
        if linked := link.by_soname.get(self._soname):
            return linked
        own = (
            re.sub(r"\$\{?ORIGIN\}?", origin, each)
            for origin in self._origins
            for each in probes.linkage(host, self._file).run_path
        )
        folders = (*_searched(link), *host.search_path("LD_RUN_PATH"), *host.search_path("LD_LIBRARY_PATH"), *own)
        for folder in (*folders, *link.search.system_folders, *linker.loader_folders(host)):
            if host.is_file(path := os.path.normpath(os.path.join(folder, self._soname))):
                return path
        if any(self._soname.startswith(os.path.basename(path)) for path in link.context.shared(outputs)):
            raise Unknown(f"the build may create {self._soname}")
        folders = (*folders, *self._origins)
        doubtful = any(not os.path.isabs(each) or "$" in each or link.context.may_appear(each) for each in folders)
        if doubtful or not link.is_plain or link.context.build.cross_compiling is not False:
            raise Unknown(f"{self._soname} may be in a folder that is known only when building")
        return None

    @property
    def _origins(self) -> list[str]:
        return [os.path.dirname(path) for path in (self._file, self._host.real(self._file))]

    @fact
    def beside(self) -> str | None:
        """A file of that name in the folder of the library that needs it."""
        return next(filter(self._host.is_file, (f"{folder}/{self._soname}" for folder in self._origins)), None)

    @fact
    def missing_versions(self) -> list[str]:
        """The symbol versions that are asked of it and that the offered file lacks, the newest last."""
        asked = (self._library.linkage.needed_versions or {}).get(self._soname, ())
        if not asked or self.offered is None:
            return []
        defined = probes.defined_versions(self._host, self.offered)
        missing = [name for name in asked if defined and name not in defined and not name.startswith("GLIBC_ABI_")]
        if missing and not self._link.is_plain:
            raise Unknown(f"the link of {self._link} may have another {self._soname}")
        return sorted(missing, key=lambda name: (name.startswith("GLIBCXX"), Version.find(name) or Version("0")))

    @fact
    def newer_copy(self) -> str | None:
        """A copy beside the library that needs it, or on that one's run path, which has the missing versions."""
        folders = (*self._origins, *filter(os.path.isabs, self._library.linkage.run_path))
        copies = filter(self._host.is_file, (f"{folder}/{self._soname}" for folder in folders))
        missing = set(self.missing_versions)
        return next((path for path in copies if missing <= set(probes.defined_versions(self._host, path))), None)


def loaded_with(library: Library) -> list[str]:
    """The other prebuilt files of the link, and all that they and this library need, however indirectly."""
    host = library.host
    paths = list(dict.fromkeys((library.file, *(each.file for each in library.link.libraries if each.is_readable))))
    for path in paths:  # grows as it goes
        needed = probes.linkage(host, path).needed if probes.identity(host, path).kind == "shared" else ()
        paths += sorted({found for name in needed if (found := Need(library, name, path).offered)} - {*paths})
        if len(paths) > _MOST_LOADED:
            raise Unknown(f"{library.name} is loaded with too many libraries to read")
    return paths[1:]


def loaded_from(library: Library) -> str | None:
    link, host = library.link, library.host
    soname = library.soname or library.name
    if link.given_run_path is None or link.line.open_ended or link.context.build.cross_compiling is not False:
        raise Unknown(f"the run path of {link} is not known")
    origin = os.path.dirname(link.target.output or "")
    stated = (*_stated(link, "rpath|R"), *link.given_run_path, *host.search_path("LD_RUN_PATH"))
    folders = [
        re.sub(r"[\\'$]*\$\{?ORIGIN\}?", origin, each) for each in (*host.search_path("LD_LIBRARY_PATH"), *stated)
    ]
    for folder in (*folders, *link.command.run_path, *linker.loader_folders(host)):
        path = os.path.normpath(os.path.join(folder, soname))
        if host.is_file(path):
            return path
        if not os.path.isabs(path) or link.context.may_appear(path):
            raise Unknown(f"{soname} may be in a folder that is known only when building")
    if any(soname in probes.linkage(host, each.file).needed for each in link.libraries if each.soname):
        raise Unknown(f"{soname} may be loaded for another library")
    return None


def hider(library: Library) -> Library | None:
    host = library.host
    if library.conda_environment or not library.link.from_conda or not library.soname:
        return None
    for other in library.link.from_conda:
        copy = f"{other.conda_environment}/lib/{library.soname}"
        if host.is_file(copy) and host.real(copy) != host.real(library.file):
            return other
    return None
