"""Exercise 8.28: with a cycle, no order of sending empties the set of pending messages."""

from labkit import exactly

Link = tuple[str, str]
cycle = ["x1", "fa", "x2", "fb"]
forwards = set(zip(cycle, cycle[1:] + cycle[:1], strict=True))
backwards = {(b, a) for a, b in forwards}
every = frozenset(forwards | backwards | {("x2", "fc"), ("fc", "x2")})


def claimed_fewest() -> int:
    """One message in each direction round the cycle."""
    return 2


def send(pending: frozenset[Link], a: str, b: str) -> frozenset[Link]:
    return pending - {(a, b)} | {(u, c) for u, c in every if u == b and c != a}


reached, frontier = {every}, {every}
while frontier:
    frontier = {send(state, a, b) for state in frontier for a, b in state} - reached
    reached |= frontier

both = all(state & forwards and state & backwards for state in reached)
exactly("pending in both directions", True, both, "enumeration")
exactly("fewest pending messages", claimed_fewest(), min(map(len, reached)), "enumeration")
