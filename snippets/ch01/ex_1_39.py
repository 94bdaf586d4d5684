"""Exercise 1.39: the entropies of a two-by-two joint distribution."""

from math import log

from labkit import agree, disagree

# p(x, y) for the three pairs that can occur; the fourth adds nothing to any sum.
joint = {(0, 0): 1 / 3, (0, 1): 1 / 3, (1, 1): 1 / 3}
p_x = [sum(p for (x, _), p in joint.items() if x == value) for value in (0, 1)]
p_y = [sum(p for (_, y), p in joint.items() if y == value) for value in (0, 1)]


def claimed_values() -> dict[str, float]:
    return {
        r"$\mathrm{H}[x]$": log(3) - 2 / 3 * log(2),
        r"$\mathrm{H}[y]$": log(3) - 2 / 3 * log(2),
        r"$\mathrm{H}[y|x]$": 2 / 3 * log(2),
        r"$\mathrm{H}[x|y]$": 2 / 3 * log(2),
        r"$\mathrm{H}[x,y]$": log(3),
        r"$\mathrm{I}[x,y]$": log(3) - 4 / 3 * log(2),
    }


from_definitions = [
    -sum(p * log(p) for p in p_x),
    -sum(p * log(p) for p in p_y),
    -sum(p * log(p / p_x[x]) for (x, _), p in joint.items()),
    -sum(p * log(p / p_y[y]) for (_, y), p in joint.items()),
    -sum(p * log(p) for p in joint.values()),
    -sum(p * log(p_x[x] * p_y[y] / p) for (x, y), p in joint.items()),
]
for (label, claimed), reference in zip(claimed_values().items(), from_definitions, strict=True):
    agree(label, claimed, reference, "enumeration")

unweighted = -sum(p / p_x[x] * log(p / p_x[x]) for (x, _), p in joint.items())
disagree("a slip: rows not weighted by $p(x)$", unweighted, from_definitions[2], "enumeration")
