"""Other graphs of the same kind as a teacher's own: same vertices, other edges."""

from collections.abc import Callable, Sequence
from itertools import combinations, permutations
from random import Random
from typing import Any

Neighbours = dict[Any, list[Any]]
_TRIES = 30


def is_graph(value: Any) -> bool:
    """Adjacency lists, which a square matrix of 0 and 1 is not."""
    if not isinstance(value, dict | list):
        return False
    lists = _by_vertex(value)
    if not all(type(own) is list for own in lists.values()):
        return False
    ends = [end for own in lists.values() for end in own]
    are_vertices = all(type(end) in (int, str) and end in lists for end in ends)
    return bool(ends) and are_vertices and all(len(set(own)) == len(own) for own in lists.values())


def redrawn(like: Any, examples: Sequence[Any], random: Random) -> Any:
    """What holds of all the examples holds of it: symmetric, connected, with no cycle."""
    known = list(map(_by_vertex, examples))
    traits: list[Callable[[Neighbours], bool]] = [_is_symmetric, _is_connected, _has_no_cycle]
    kept = [trait for trait in traits if all(map(trait, known))]
    vertices = list(_by_vertex(like))
    pairs = list((combinations if _is_symmetric in kept else permutations)(vertices, 2))
    for _ in range(_TRIES):
        count = min(len(pairs), random.randint(len(vertices) // 2, 3 * len(vertices) // 2))
        edges = set(random.sample(pairs, count))
        if _is_symmetric in kept:
            edges |= {(end, start) for start, end in edges}
        order = random.sample(vertices, len(vertices)) if isinstance(like, dict) else vertices
        graph = {start: [end for end in vertices if (start, end) in edges] for start in order}
        if all(trait(graph) for trait in kept):
            is_named = isinstance(vertices[0], str)
            return _as(like, graph if is_named else {start: graph[start] for start in vertices})
    return like


def reversed_lists(graph: Any) -> Any:
    """The same graph, with the neighbours of each vertex in the opposite order."""
    return _as(graph, {start: ends[::-1] for start, ends in _by_vertex(graph).items()})


def _by_vertex(graph: Any) -> Neighbours:
    return graph if isinstance(graph, dict) else dict(enumerate(graph))


def _as(like: Any, graph: Neighbours) -> Any:
    return graph if isinstance(like, dict) else list(graph.values())


def _is_symmetric(graph: Neighbours) -> bool:
    return all(start in graph[end] for start, ends in graph.items() for end in ends)


def _reached(graph: Neighbours, starts: list[Any]) -> set[Any]:
    seen, waiting = set(), list(starts)
    while waiting:
        if (vertex := waiting.pop()) not in seen:
            seen.add(vertex)
            waiting += graph[vertex]
    return seen


def _is_connected(graph: Neighbours) -> bool:
    """Every vertex can be reached from the least."""
    return _reached(graph, [min(graph, key=str)]) == graph.keys()


def _has_no_cycle(graph: Neighbours) -> bool:
    if not _is_symmetric(graph):
        return not any(start in _reached(graph, ends) for start, ends in graph.items())
    components = {frozenset(_reached(graph, [start])) for start in graph}
    return sum(map(len, graph.values())) == 2 * (len(graph) - len(components))
