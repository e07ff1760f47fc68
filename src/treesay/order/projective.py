"""Ordered trees without crossing arcs, which are all that a search can build without lifting."""

from collections.abc import Iterator, Sequence

from treesay.core.tree import ROOT, dependents_by_index, descendants


def heads_by_position(order: Sequence[int], parents: Sequence[int | None]) -> list[int]:
    """Each position's head's position. Any other root goes under the one with the most words."""
    position = {index: at for at, index in enumerate(order)}
    heads = [ROOT if (p := parents[index]) is None or p == ROOT else position[p] for index in order]
    if heads.count(ROOT) == 1:
        return heads
    sizes = [1] * len(heads)
    for at in reversed(descendants(dependents_by_index(heads))):
        if heads[at] != ROOT:
            sizes[heads[at]] += sizes[at]
    main = max((at for at, head in enumerate(heads) if head == ROOT), key=sizes.__getitem__)
    return [main if head == ROOT and at != main else head for at, head in enumerate(heads)]


def uncrossed(heads: Sequence[int]) -> list[int]:
    """The positions, reordered so that no arcs cross. Each head keeps its dependents' order."""
    domains = dependents_by_index(heads)
    positions = []
    stack = [(root, False) for root in domains[ROOT]]
    while stack:
        at, is_open = stack.pop()
        if is_open:
            positions.append(at)
        else:
            stack += [(item, item == at) for item in sorted([at, *domains[at]], reverse=True)]
    return positions


def lifted(heads: Sequence[int]) -> list[int]:
    """The heads, with each word lifted until its arc crosses none. The order stays."""
    heads = list(heads)
    if uncrossed(heads) == list(range(len(heads))):
        return heads
    dependents = dependents_by_index(heads)
    crossing = {at for head in range(len(heads)) for at in _crossing(dependents, head)}
    for _ in heads:
        if not crossing:
            break
        shortest = min(crossing, key=lambda at: (abs(at - heads[at]), at))
        old = heads[shortest]
        new = heads[shortest] = heads[old]
        dependents[old].remove(shortest)
        dependents[new].append(shortest)
        # Only the old head has lost any words, so no other arcs can have changed.
        crossing.remove(shortest)
        crossing.update(_crossing(dependents, old), _crossing(dependents, new))
    return heads


def _crossing(dependents: Sequence[Sequence[int]], head: int) -> list[int]:
    """The dependents that some word outside the head's subtree parts from it."""
    if all(abs(at - head) == 1 for at in dependents[head]):
        return []
    below, first, last = set(descendants(dependents, head)), head, head
    while first - 1 in below:
        first -= 1
    while last + 1 in below:
        last += 1
    return [at for at in dependents[head] if not first <= at <= last]


def fixed_order(
    order: Sequence[int], parents: Sequence[int | None]
) -> Iterator[tuple[int, int, int]]:
    """For each index in `order`, a parent and a hint that leave it no other place among them."""
    heads = lifted(heads_by_position(order, parents))
    for at, head in enumerate(heads):
        yield order[at], ROOT if head == ROOT else order[head], 0 if head == ROOT else at - head
