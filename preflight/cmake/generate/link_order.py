"""The order of a link line: the direct libraries as given, then what they need, each before its own needs."""

from __future__ import annotations

import heapq


def link_order(direct: list[int], needs: list[list[int]]) -> list[int]:
    """`needs[n]` are the nodes that must follow node n. Libraries that need one another are written twice."""
    groups, group_of = _cycles(needs)
    later = [
        [group_of[each] for node in group for each in needs[node] if group_of[each] != index]
        for index, group in enumerate(groups)
    ]
    rank = _ranks(later)
    order: list[int] = []
    pending: dict[int, tuple[set[int], int]] = {}  # for a group, its nodes that are still due and the rounds left
    queue: list[tuple[int, int]] = []

    def make_due(group: int) -> None:
        pending[group] = set(groups[group]), 1 if len(groups[group]) == 1 else 2
        heapq.heappush(queue, (rank[group], group))

    def write(node: int) -> None:
        order.append(node)
        group = group_of[node]
        if group not in pending:
            make_due(group)
        due, rounds = pending[group]
        due.discard(node)
        if not due and rounds > 1:
            pending[group] = set(groups[group]), rounds - 1
        elif not due:
            del pending[group]
            for each in later[group]:
                make_due(each)

    for node in direct:
        write(node)
    while queue:
        if queue[0][1] in pending:
            write(min(pending[queue[0][1]][0]))
        else:
            heapq.heappop(queue)
    return order


def _cycles(needs: list[list[int]]) -> tuple[list[list[int]], list[int]]:
    """The strongly connected components, by Tarjan's method."""
    groups: list[list[int]] = []
    group_of, lowest = [-1] * len(needs), [0] * len(needs)
    stack: list[int] = []

    def visit(node: int) -> None:
        stack.append(node)
        lowest[node] = depth = len(stack)
        for each in needs[node]:
            if not lowest[each]:
                visit(each)
            if group_of[each] < 0:
                lowest[node] = min(lowest[node], lowest[each])
        if lowest[node] == depth:
            groups.append(sorted(stack[depth - 1 :]))
            del stack[depth - 1 :]
            for each in groups[-1]:
                group_of[each] = len(groups) - 1

    for node in range(len(needs)):
        if not lowest[node]:
            visit(node)
    return groups, group_of


def _ranks(later: list[list[int]]) -> dict[int, int]:
    rank: dict[int, int] = {}
    seen: set[int] = set()

    def visit(group: int) -> None:
        if group not in seen:
            seen.add(group)
            for each in reversed(later[group]):
                visit(each)
            rank[group] = -len(rank)

    for group in reversed(range(len(later))):
        visit(group)
    return rank
