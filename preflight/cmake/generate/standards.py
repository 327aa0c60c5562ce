"""The -std flag that CMake makes of a target's standard and compile features."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from preflight.cmake.generate.requirements import Entry
from preflight.cmake.records import Toolchain
from preflight.cmake.run import Run
from preflight.cmake.state import Table
from preflight.cmake.values import bare, is_on, known
from preflight.model import OPAQUE, Standard, Word
from preflight.patterns import lazy_pattern

_LEVELS = {
    "C": ("90", "99", "11", "17", "23"),
    "CXX": ("98", "11", "14", "17", "20", "23", "26"),
    "CUDA": ("03", "11", "14", "17", "20", "23", "26"),
}
# For each level, its spellings from the newest: the spelling, the first compiler, and the first CMake that uses it.
_SPELLINGS: dict[tuple[str, str], dict[str, list[tuple[str, str, str]]]] = {
    ("GNU", "C"): {"17": [("17", "8", "3.21")], "23": [("23", "14", "3.30"), ("2x", "9", "3.21")]},
    ("Clang", "C"): {"17": [("17", "6", "3.21")], "23": [("23", "18", "3.30"), ("2x", "9", "3.21")]},
    ("GNU", "CXX"): {
        "17": [("17", "8", "3.8"), ("1z", "5", "3.8")],
        "20": [("20", "11", "3.20"), ("2a", "8", "3.12")],
        "23": [("23", "11", "3.20")],
        "26": [("26", "14", "3.27")],
    },
    ("Clang", "CXX"): {
        "17": [("17", "5", "3.8"), ("1z", "3.5", "3.8")],
        "20": [("20", "11", "3.17"), ("2a", "5", "3.12")],
        "23": [("23", "17", "3.27"), ("2b", "12", "3.20")],
        "26": [("26", "17", "3.27")],
    },
    ("NVIDIA", "CUDA"): {
        "17": [("17", "11", "3.18")],
        "20": [("20", "12", "3.25.2")],
        "23": [("23", "13.3", "4.0")],
        "26": [("26", "13.6", "4.5")],
    },
}
_LISTED_SINCE = {
    ("C", "17"): "3.21", ("C", "23"): "3.21", ("CXX", "23"): "3.20", ("CXX", "26"): "3.25", ("CUDA", "17"): "3.17",
}  # fmt: skip
_FEATURES_OF_14 = lazy_pattern(
    r"cxx_(aggregate_default|attribute_deprecated|binary_lit|contextual|decltype_auto|digit_sep|generic_lambdas|lambda_init|relaxed_constexpr|return_type_ded|variable_templates)"
)


def standard_of(
    run: Run, toolchain: Toolchain, properties: Table, features: Iterable[Entry], adds_default: bool
) -> tuple[Standard | None, list[Word]]:
    """What is asked for, and the flag for it. `adds_default` is the behaviour before policy CMP0128."""
    language, levels, default = toolchain.language, _LEVELS[toolchain.language], toolchain.default_standard
    table = _SPELLINGS.get((toolchain.id, language)) if toolchain.version else None
    spelling = partial(_spelling, run, toolchain)
    features = list(features)
    level, is_refused = _asked_level(run, toolchain, properties, features)
    if level and is_refused:
        return Standard(level, True, False), []
    # Before 3.17 a feature of C++ raises CUDA's standard too, even to a level that CMake does not have for it.
    for feature in features if toolchain.id == "NVIDIA" and run.version < "3.17" else ():
        if feature.text in ("cxx_std_17", "cxx_std_20") and not _teaches_cuda_standards(run):
            return Standard(run.word(feature.text, feature.note).derive(feature.text[-2:]), True, False), []
    inherits, inherited = language == "CUDA" and run.version >= "3.17", None
    if inherits and level is None:  # CUDA then follows C++, down to the default of that compiler
        if host := run.toolchains.get("CXX"):
            level, inherited = _asked_level(run, host, properties, features)[0], host.default_standard or OPAQUE
        elif (binding := properties.find("CXX_STANDARD")) and binding[0]:
            level = run.word(*binding)
        level = _in_terms_of(language, level)
    required = properties.value(f"{language}_STANDARD_REQUIRED") or (
        properties.value("CXX_STANDARD_REQUIRED") if inherits else None  # even if CUDA has its own level
    )
    extensions = properties.value(f"{language}_EXTENSIONS")
    extended = (toolchain.default_extensions or adds_default) if extensions is None else is_on(extensions)
    as_default = not adds_default and (extended == toolchain.default_extensions or language == "CUDA")
    if level is None and inherited is None and (adds_default or as_default):
        return None, []
    asked = level or Word(inherited or default or OPAQUE)
    if (
        not asked.certain
        or asked.text not in levels
        or table is None
        or not known((extensions or "") + (required or ""))
    ):
        return Standard(asked, is_on(required), None) if level else None, [asked.derive(f"-std={OPAQUE}")]

    standard = Standard(asked, is_on(required), spelling(asked.text) is not None) if level else None
    usable = (
        asked.text
        if is_on(required)
        else next(each for each in reversed(levels[: levels.index(asked.text) + 1]) if spelling(each))
    )
    if spelling(usable) is None or (usable == default and as_default and not is_on(required)):
        return standard, []
    dialect = "gnu" if extended and language != "CUDA" else "c"
    return standard, [asked.derive(f"-std={dialect}{'' if language == 'C' else '++'}{spelling(usable)}")]


def _teaches_cuda_standards(run: Run) -> bool:
    return bool(run.unread_files) or run.project_mentions(r"CMAKE_CUDA(?:\d\d_|_STANDARD_DEFAULT)")


def _in_terms_of(language: str, level: Word | None) -> Word | None:
    """CUDA's oldest level is called 03."""
    return level.derive("03") if level and level.certain and language == "CUDA" and level.text == "98" else level


def _asked_level(run: Run, toolchain: Toolchain, properties: Table, features: list[Entry]) -> tuple[Word | None, bool]:
    """The property, raised by the features that need more than it or the default. True if CMake refuses it."""
    language, levels = toolchain.language, _LEVELS[toolchain.language]
    is_listed = toolchain.version and (toolchain.id, language) in _SPELLINGS
    binding = properties.find(f"{language}_STANDARD")
    level = _in_terms_of(language, run.word(*binding) if binding and binding[0] else None)
    if level and level.certain and toolchain.version and not _is_level(run, language, level.text):
        return level, True
    for feature in features:
        needed = OPAQUE if OPAQUE in feature.text else _level_of(language, bare(feature.text))
        if needed and needed in levels and known(feature.text) and is_listed and not _spelling(run, toolchain, needed):
            return run.word(feature.text, feature.note).derive(needed), True
        current = level.text if level else toolchain.default_standard
        if needed and (needed not in levels or current not in levels or levels.index(needed) > levels.index(current)):
            level = run.word(feature.text, feature.note).derive(
                needed if current in levels else OPAQUE, known(feature.text)
            )
    return level, False


def listed_levels(run: Run, toolchain: Toolchain) -> list[str]:
    """Those that are certainly among the compile features of a recent gcc or clang."""
    return [level for level in _LEVELS[toolchain.language] if level != "26" and _spelling(run, toolchain, level)]


def _spelling(run: Run, toolchain: Toolchain, level: str) -> str | None:
    choices = _SPELLINGS[toolchain.id, toolchain.language].get(level, [(level, "0", "0")])
    version = toolchain.version
    return next((text for text, first, cmake in choices if version and version >= first and run.version >= cmake), None)


def _is_level(run: Run, language: str, text: str) -> bool:
    """CMake refuses a value that is not in its list, even if it is not required."""
    is_late = text not in _LEVELS[language] and text.isdecimal() and "26" < text < "50"  # a later CMake's
    return is_late or (text in _LEVELS[language] and run.version >= _LISTED_SINCE.get((language, text), "0"))


def _level_of(language: str, feature: str) -> str | None:
    owner, _, rest = feature.partition("_")
    if owner != language.lower():
        return None
    if rest.startswith("std_"):
        return rest[4:]
    if language == "C":
        return {"function_prototypes": "90", "static_assert": "11"}.get(rest, "99")
    return "14" if _FEATURES_OF_14.match(feature) else "98" if rest == "template_template_parameters" else "11"
