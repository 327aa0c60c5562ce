"""Control flow: blocks, branches, loops, calls and included files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from functools import partial

from preflight.cmake import conditions, limits, loops, syntax
from preflight.cmake.arguments import MacroArguments, expand, keywords
from preflight.cmake.history import Note
from preflight.cmake.run import Command, Definition, Run
from preflight.cmake.signals import NEXT, RETURN, BadSyntax, LimitReached, Refused
from preflight.cmake.syntax import Block, Call, Choice, Statement
from preflight.cmake.values import all_known, bare, items_of, known, printable, split
from preflight.errors import Unknown
from preflight.model import OPAQUE, Origin
from preflight.patterns import lazy_pattern

_VARIABLE_NAME = lazy_pattern(r"[A-Za-z_][\w.-]*")
_RECURSION_IN_DOUBT = 3
_OWN_HOOK = "# Written by `preflight install cmake`"


def run_block(run: Run, body: Sequence[Statement], start: int = 0) -> int:
    run.depth += 1
    try:
        if run.depth > limits.DEPTH:
            raise LimitReached(f"calls, includes and blocks are nested more than {limits.DEPTH} deep")
        for index in range(start, len(body)):
            statement = body[index]
            if type(statement) is Call:
                flow = _run_call(run, statement)
            elif type(statement) is Choice:
                flow = _run_choice(run, statement.arms)
            else:
                flow = _run_compound(run, statement)  # type: ignore[arg-type]
            if flow == NEXT:
                continue
            if flow & NEXT and index + 1 < len(body):  # it may have left, so the rest only may run
                return run.fork(partial(run_block, run, body, index + 1), partial(int, flow & ~NEXT))
            return flow
        return NEXT
    finally:
        run.depth -= 1


def _refuse(run: Run, error: Refused) -> None:
    # After an earlier error, values are what a configure that went on would never see.
    # And in a file of CMake's or of an installed package, the likelier cause is something that we do not model.
    is_sure = run.is_in_own_file or _needs_newer_cmake(error)
    # What the project's own guard asked for may be what defines the command.
    is_guarded = not _needs_newer_cmake(error) and any(each.kind == "guard" for each in run.rejections)
    may_follow = run.failed if error.kind == "command" else error.kind == "unknown-command" and is_guarded
    if is_sure and not run.doubt and not may_follow:
        read = re.findall(r"\$\{(\w+)\}", run.site.text) if isinstance(run.site, Call) else ()
        failed = next(filter(run.complaints.get, read), None)
        said = f" (the command that set {failed} said: {run.complaints[failed]})" if failed else ""
        run.reject(error.kind, f"{error}{said}", error.subject, error.detail)


def _needs_newer_cmake(error: Refused) -> bool:
    from preflight.cmake.commands.registry import introduced  # the commands import this module

    return error.kind == "cmake-too-old" or (error.kind == "unknown-command" and introduced(error.subject) is not None)


def _run_call(run: Run, call: Call) -> int:
    try:
        arguments = expand(run, call)
    except Refused as error:
        _refuse(run, error)
        return NEXT
    name = call.name
    return invoke(run, name, arguments) if name in run.commands else _call(run, run.builtins.get(name), name, arguments)


def invoke(run: Run, name: str, arguments: list[str]) -> int:
    defined = run.commands.get(name)
    if defined is None:
        return _call(run, run.builtins.get(name), name, arguments)
    if defined[0].isdigit():
        return _call(run, run.callables[int(defined[0])], name, arguments)
    candidates = [run.callables[int(index)] for index in split(bare(defined[0])) if index.isdigit()]
    candidates += [run.builtins[name]] if name in run.builtins else []
    if len(candidates) == 1:  # were it not defined, CMake would stop
        return _call(run, candidates[0], name, arguments)
    return run.fork(*(partial(_call, run, each, name, arguments) for each in candidates))


def _call(run: Run, callee: Definition | Command | None, name: str, arguments: list[str]) -> int:
    try:
        if type(callee) is Definition:
            return _call_definition(run, callee, name, arguments)
        if callee is not None:
            return callee(run, arguments) or NEXT  # type: ignore[operator]
        if not run.unread_code and run.may_be_helper(name):
            run.skip_code(".*", ".*")
        if not run.unread_code:
            raise Refused(f'the command "{name}" is not defined', "unknown-command", name)
    except Refused as error:
        if all_known(arguments) or error.kind == "unknown-command":
            _refuse(run, error)
    except (Unknown, LookupError, TypeError, ValueError, OverflowError):  # a form of the command that is not modelled
        pass
    skip_command(run, arguments, is_builtin=name in run.builtins)
    return NEXT


def skip_command(run: Run, arguments: list[str], is_builtin: bool = False) -> None:
    """A command that is not modelled may set the variables, and make or change the targets, that it names."""
    for name in items_of(arguments):
        if not _VARIABLE_NAME.fullmatch(name):
            if not is_builtin and run.disk.is_absolute(name):
                run.disk.supply(name)
            continue
        run.set(name, OPAQUE)
        if is_builtin:
            continue
        if target := run.find_target(name):
            for changed in ("SOURCES", "COMPILE_OPTIONS", "INCLUDE_DIRECTORIES", "LINK_LIBRARIES"):
                run.extend(target.properties, changed, OPAQUE)
        elif len(run.hidden_targets) < 200:
            run.skip_code(None, re.escape(name) + ".*")
    if not is_builtin:
        run.disk.supply(run.directory.binary)


def _call_definition(run: Run, definition: Definition, name: str, arguments: list[str]) -> int:
    parameters, header = definition.parameters, definition.block.header
    site = run.site if isinstance(run.site, Call) else header
    if len(arguments) < len(parameters):
        raise Refused(f"{name}() needs {len(parameters)} arguments and gets {len(arguments)}; a variable may be empty")
    if run.doubt and run.stack.count(site) >= _RECURSION_IN_DOUBT and (run.doubt > 20 or not all_known(arguments)):
        raise Unknown("a recursion whose end is unknown")
    values = _parameter_values(run, parameters, arguments)
    note = Note(None, values["ARGV"], site, run.reads)
    saved = run.scope, run.parent_scope, run.macros, run.policies
    run.stack.append(site)
    run.policies = definition.policies
    try:
        if header.name == "macro":
            run.macros = (*definition.macros, MacroArguments(values, note))
            return run_block(run, definition.block.body)
        run.macros, run.parent_scope, run.scope = definition.macros, run.scope, run.new_scope(run.scope)
        values["CMAKE_CURRENT_FUNCTION"] = name
        values["CMAKE_CURRENT_FUNCTION_LIST_FILE"] = header.file
        values["CMAKE_CURRENT_FUNCTION_LIST_DIR"] = header.file.rpartition("/")[0]
        run.scope.update({key: (value, note) for key, value in values.items()})
        run_block(run, definition.block.body)
        return NEXT
    finally:
        run.stack.pop()
        run.scope, run.parent_scope, run.macros = saved[:3]
        unchanged = run.policies is definition.policies
        run.policies = saved[3] if unchanged else saved[3].after_call(definition.policies, run.policies)
        run.site = site


def _parameter_values(run: Run, parameters: list[str], arguments: list[str]) -> dict[str, str]:
    values = {f"ARGV{index}": argument for index, argument in enumerate(arguments)}
    values["ARGC"] = str(len(arguments))
    values["ARGV"] = ";".join(arguments)
    values["ARGN"] = ";".join(arguments[len(parameters) :])
    values.update(zip(parameters, arguments, strict=False))
    uncertain = run.first_uncertain
    if uncertain < len(arguments):
        values["ARGC"] = OPAQUE
    # It may be several arguments or none. Before a named parameter it is taken for one, or the call would be a bug.
    if len(parameters) - 1 <= uncertain < len(arguments) - 1:
        values.update(dict.fromkeys((f"ARGV{index}" for index in range(uncertain + 1, len(arguments) + 2)), OPAQUE))
    return values


def test(run: Run, header: Call) -> bool | None:
    quoted: list[bool] = []
    try:
        return conditions.holds(run, expand(run, header, quoted), quoted)
    except Refused as error:
        _refuse(run, error)
        return None


def _run_choice(run: Run, arms: Sequence[Block], start: int = 0) -> int:
    reads: list[Note] = []
    for index in range(start, len(arms)):
        header, body = arms[index]
        outcome = True
        if header.name != "else":
            tested = test(run, header)
            if tested is None:
                return run.fork(partial(run_block, run, body), partial(_run_later_arms, run, arms, index + 1))
            outcome, reads = tested, reads + run.reads
        if outcome:
            run.guards.append(reads)
            try:
                return run_block(run, body)
            finally:
                run.guards.pop()
    return NEXT


def _run_later_arms(run: Run, arms: Sequence[Block], start: int) -> int:
    """After an unknown condition they lie one level deeper, like an `if` in an `else`."""
    run.depth += 1
    try:
        return _run_choice(run, arms, start)
    finally:
        run.depth -= 1


def _run_compound(run: Run, block: Block) -> int:
    header, body = block
    if header.name == "while":
        return loops.run_while(run, partial(test, run, header), partial(run_block, run, body))
    try:
        arguments = expand(run, header)
        if header.name == "foreach":
            return loops.run_foreach(run, arguments, partial(run_block, run, body))
        if header.name == "block":
            return _run_scope_block(run, arguments, body)
        if not known(arguments[0]):
            raise Unknown("the name of a function")
        run.define(arguments[0], Definition(block, arguments[1:], run.policies, run.macros))
    except Refused as error:
        _refuse(run, error)
    except (Unknown, IndexError, ValueError):
        run.skip_code(None, None)
    return NEXT


def _run_scope_block(run: Run, arguments: list[str], body: Sequence[Statement]) -> int:
    if run.version < "3.25":
        raise Refused('the command "block" is not defined', "unknown-command", "block")
    groups = keywords(arguments, ("SCOPE_FOR", "PROPAGATE"))
    scopes = groups.get("SCOPE_FOR", ("VARIABLES", "POLICIES"))
    saved = run.scope, run.parent_scope, run.policies
    if "VARIABLES" in scopes:
        run.parent_scope, run.scope = run.scope, run.new_scope(run.scope)
    try:
        flow = run_block(run, body)
        returned = split(bare(run.scope.value(loops.RETURNED) or "")) if flow & RETURN else []
        if "VARIABLES" in scopes:
            propagate(run, [*groups.get("PROPAGATE", []), *returned, *([loops.RETURNED] if returned else [])])
    finally:
        run.scope, run.parent_scope = saved[:2]
        if "POLICIES" in scopes:
            run.policies = saved[2]
    if "VARIABLES" in scopes:
        propagate(run, returned)
    return flow


def propagate(run: Run, names: Iterable[str]) -> None:
    for name in names:
        run.set_in_parent(name, run.get(name))


def include_if_named(run: Run, path: str, *options: str) -> None:
    """For a variable that names a file which CMake reads by itself, and that may be unset."""

    def include() -> int:
        return invoke(run, "include", [path, *options])

    if known(path) or OPAQUE in path:
        include()
    else:
        run.fork(include, lambda: NEXT)


def run_file(run: Run, path: str, own_policies: bool = True) -> None:
    """Runs an existing file in the current scope."""
    caller = run.site
    names = ("CMAKE_CURRENT_LIST_FILE", "CMAKE_CURRENT_LIST_DIR", "CMAKE_PARENT_LIST_FILE")
    outer = [run.scope.find(name) for name in names]
    saved = run.macros, run.policies, run.reads, len(run.stack)
    if isinstance(caller, Call):
        run.stack.append(caller)
    for name, value in zip(names, (path, os.path.dirname(path), outer[0][0] if outer[0] else path), strict=True):
        run.builtin(name, value)
    run.macros = ()
    try:
        run_text(run, path)
    except (LimitReached, MemoryError, RecursionError):
        run.stopped_at = run.stopped_at or run.place
        raise
    finally:
        run.macros, run.reads, run.site = saved[0], saved[2], caller
        del run.stack[saved[3] :]
        if own_policies:
            run.policies = saved[1]
        for name, binding in zip(names, outer, strict=True):
            run.store(run.scope, name, binding)


def run_text(run: Run, path: str, text: str | None = None, line: int | None = None) -> int:
    """Runs a file, or `text` as if it stood at `line` of that file."""
    try:
        text = run.disk.text(path) if text is None else text
        if text is None or not known(text):
            raise Unknown(f"the text of {path} is not known")
        if _OWN_HOOK in text[:50]:  # it only looks on
            return NEXT
        if (path, text) not in run.parsed:
            run.spend(len(text) // 64)
            if line is None and not run.disk.is_written(path):
                run.pace.earn(text, run.host.in_project(path))
            run.parsed[path, text] = syntax.parse("\n" * ((line or 1) - 1) + text, path)
    except BadSyntax as error:
        run.reject("syntax", str(error), at=Origin("file", path, error.line))
    except Unknown:
        pass
    else:
        return run_block(run, run.parsed[path, text])
    skip_file(run, path)
    return NEXT


def skip_file(run: Run, name: str) -> None:
    """A file that cannot be read may do anything."""
    run.unread_files.append((printable(name), run.place))
    run.skip_code(".*", ".*")
    run.disk.supply(run.top.binary)
    for changed in ("COMPILE_OPTIONS", "INCLUDE_DIRECTORIES", "LINK_DIRECTORIES"):
        run.extend(run.directory.properties, changed, OPAQUE)
        for target in run.targets.values():
            run.extend(target.properties, changed, OPAQUE)
