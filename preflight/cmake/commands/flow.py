"""Commands that leave, call or stop: return, break, continue, cmake_language and message."""

from __future__ import annotations

from preflight.cmake import interpreter, loops
from preflight.cmake.commands.registry import command
from preflight.cmake.run import Run
from preflight.cmake.signals import BREAK, CONTINUE, RETURN
from preflight.cmake.values import bare, known, split
from preflight.errors import Unknown
from preflight.model import OPAQUE


@command("return")
def return_(run: Run, arguments: list[str]) -> int:
    if arguments[:1] == ["PROPAGATE"] and run.policy(140):
        interpreter.propagate(run, arguments[1:])
        if run.scope.outer is not None:
            run.set(loops.RETURNED, ";".join(arguments[1:]))
    return RETURN


@command("break")
def break_(run: Run, arguments: list[str]) -> int:
    return BREAK


@command("continue")
def continue_(run: Run, arguments: list[str]) -> int:
    return CONTINUE


@command("message")
def message(run: Run, arguments: list[str]) -> None:
    if not arguments or arguments[0] not in ("FATAL_ERROR", "SEND_ERROR"):
        return
    tested = [note.name for reads in run.guards[-1:] for note in reads if note.name]
    failed = [search for search in run.searches if _tests_for(search.name, search.variable, tested)]
    notes = {note.name: note.text for reads in run.guards[-1:] for note in reads if note.name}
    values = ", ".join(f"{name} is {text[:80] or 'empty'}" for name, text in list(notes.items())[:4])
    text = " ".join("".join(arguments[1:]).split())
    said = next((each for name in tested if (each := run.complaints.get(name)) and each not in text), None)
    run.reject(
        "guard", f"{text} (the command said: {said})" if said else text, failed[-1].name if failed else "", values
    )
    # A configure that got past this point would have found these.
    for name in tested:
        if (run.get(name) or "").endswith("-NOTFOUND"):
            run.set(name, OPAQUE)
    if failed:
        failed[-1].guarded = True
        if failed[-1].kind == "package":
            run.blur(f"(?i:{failed[-1].name}).*")


def _tests_for(name: str, variable: str | None, tested: list[str]) -> bool:
    return variable in tested or f"{name}_FOUND".upper() in map(str.upper, tested)


@command("cmake_language", since="3.18")
def cmake_language(run: Run, arguments: list[str]) -> int | None:
    action = arguments[0]
    if action == "CALL":
        if not known(arguments[1]):
            raise Unknown("the command's name")
        return interpreter.invoke(run, arguments[1].lower(), arguments[2:])
    if action == "EVAL":
        saved, run.macros = run.macros, ()
        try:
            return interpreter.run_text(run, f"{run.place.file}", " ".join(arguments[2:]), run.place.line)
        finally:
            run.macros = saved
    if action == "DEFER" and "CALL" in arguments:
        _defer(run, arguments[1 : arguments.index("CALL")], arguments[arguments.index("CALL") + 1 :])
    elif action == "SET_DEPENDENCY_PROVIDER":
        run.packages_may_appear = True
    elif "CANCEL_CALL" in arguments:
        run.directory.deferred[:] = [(name, rest, False) for name, rest, _ in run.directory.deferred]
    else:
        raise Unknown("not modelled")
    return None


def _defer(run: Run, options: list[str], call: list[str]) -> None:
    given = dict(zip(options[::2], options[1::2], strict=False))
    path = run.in_source(given.get("DIRECTORY", "."))
    directory = next((each for each in run.directories if path in (each.source, each.binary)), run.directory)
    directory.deferred.append((bare(call[0]).lower(), call[1:], not run.doubt))
    for name in split(given.get("ID_VAR", "")):
        run.set(name, OPAQUE)
