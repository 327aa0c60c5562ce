"""The libraries on a target's link line."""

from __future__ import annotations

from preflight.cmake.generate.expressions import Context
from preflight.cmake.generate.link_order import link_order
from preflight.cmake.generate.requirements import Library, Requirements
from preflight.cmake.records import Declared
from preflight.cmake.values import bare


def linked_libraries(requirements: Requirements, context: Context) -> list[tuple[Library, bool]]:
    """Everything on the link line, in order, and whether it is surely there."""
    nodes: dict[Declared | str, int] = {}
    libraries: list[Library] = []
    needs: list[set[int]] = []
    sure_needs: dict[int, list[tuple[int, Library]]] = {}
    followers: dict[int, set[int]] = {}  # a plain library is taken to need those that always follow it

    def add_all(items: list[Library], owner: int) -> list[int]:
        found = []
        for library in items:
            key = library.target or bare(library.entry.text)
            if key is not context.head:
                if key not in nodes:
                    nodes[key] = len(libraries)
                    libraries.append(library)
                    needs.append(set())
                found.append(nodes[key])
                if library.certain:
                    sure_needs.setdefault(owner, []).append((nodes[key], library))
        plain = [each for each in found if _is_plain(libraries[each])]
        for index, node in enumerate(plain[:200]):
            if node not in plain[:index]:
                following = set(plain[index + 1 :]) - {node}
                followers[node] = followers.get(node, following) & following
        return found

    direct = add_all(requirements.libraries(context.head, context, interface=False), -1)
    for node, library in enumerate(libraries):  # grows as it goes
        if library.target:
            needs[node].update(add_all(requirements.libraries(library.target, context, interface=True), node))
    written = len(libraries)
    _add_private_needs(requirements, context, nodes, libraries, needs)
    sure: dict[int, Library] = {}
    pending = [-1]
    while pending:
        for node, library in sure_needs.get(pending.pop(), []):
            if node not in sure:
                sure[node] = library
                pending.append(node)
    order = link_order(direct, [sorted(each | followers.get(node, set())) for node, each in enumerate(needs)])
    context.run.spend(len(order) >> 2)
    order = [node for node in order if node < written]
    last = {node: position for position, node in enumerate(order)}
    kept = [node for position, node in enumerate(order) if position == last[node] or not _is_shared(libraries[node])]
    return [(sure.get(node, libraries[node]), node in sure) for node in kept]


def _add_private_needs(
    requirements: Requirements,
    context: Context,
    nodes: dict[Declared | str, int],
    libraries: list[Library],
    needs: list[set[int]],
) -> None:
    """What a shared library links privately is not written, but it takes part in the ordering."""

    def private(target: Declared | None) -> list[Library]:
        if target is None or "SHARED" not in target.type:
            return []
        public = {each.target for each in requirements.libraries(target, context, interface=True)}
        own = requirements.libraries(target, context._replace(head=target), interface=False)
        return [each for each in own if _is_shared(each) and each.target not in public]

    queue = [(node, each) for node, library in enumerate(libraries) for each in private(library.target)]
    for owner, library in queue:  # grows as it goes
        target = library.target
        if target is not None and target is not context.head:
            if target not in nodes:
                nodes[target] = len(libraries)
                libraries.append(library)
                needs.append(set())
                further = [*requirements.libraries(target, context, interface=True), *private(target)]
                queue += [(nodes[target], each) for each in further]
            needs[owner].add(nodes[target])


def _is_plain(library: Library) -> bool:
    text = bare(library.entry.text)
    return library.target is None and (not text.startswith("-") or text.startswith(("-l", "-framework")))


def _is_shared(library: Library) -> bool:
    return library.target is not None and bare(library.target.type) == "SHARED_LIBRARY"
