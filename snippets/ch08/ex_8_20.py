"""Exercise 8.20: in the two sweeps, no sender lacks an input."""

from itertools import product

from labkit import exactly

Link = tuple[int, int]


def claimed_order(links: list[Link], root: int) -> list[Link]:
    """The induction, as a recursion."""
    if not links:
        return []
    ends = [node for link in links for node in link]
    leaf = next(a for a in ends if a != root and ends.count(a) == 1)
    u = next(b if a == leaf else a for a, b in links if leaf in (a, b))
    rest = [link for link in links if leaf not in link]
    return [(leaf, u), *claimed_order(rest, root), (u, leaf)]


def valid(order: list[Link], links: list[Link]) -> bool:
    every = links + [(b, a) for a, b in links]
    return sorted(order) == sorted(every) and all(
        (c, a) in order[:t] for t, (a, b) in enumerate(order) for c, d in every if d == a and c != b
    )


# Joining each new node to an earlier one gives every shape of tree.
for n in (3, 5, 7):
    trees = [list(enumerate(up, 1)) for up in product(*(range(k) for k in range(1, n)))]
    outcomes = [valid(claimed_order(tree, r), tree) for tree in trees for r in range(n)]
    exactly(f"$n={n}$", sum(outcomes), len(outcomes), "enumeration")
