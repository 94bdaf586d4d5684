"""Exercise 8.29: on a tree, every order of sending ends within the bound."""

from functools import cache

from labkit import exactly

Link = tuple[str, str]


def claimed_bound(n: int) -> int:
    return n * (n - 1)


@cache
def longest_run(pending: frozenset[Link], every: frozenset[Link]) -> int:
    """Tries every order; an endless run would exhaust the recursion."""
    after = [
        pending - {(a, b)} | {(u, c) for u, c in every if u == b and c != a} for a, b in pending
    ]
    return max((1 + longest_run(state, every) for state in after), default=0)


for tree in ["xf fy", "xf fy fz", "xf fy yg gz", "xf fy yg yh gz"]:
    links = [(pair[0], pair[1]) for pair in tree.split()]
    every = frozenset(links + [(b, a) for a, b in links])
    n = len(links) + 1
    exactly(f"$n={n}$", claimed_bound(n), longest_run(every, every), "enumeration")
