"""Exercise 8.9: nothing outside the blanket matters, and everything inside does."""

from itertools import combinations

import numpy as np

from labkit import exactly, vanishes
from prml.bayes_net import dependence, random_joint

rng = np.random.default_rng(89)
names = "abcdefg"


def claimed_blanket(arrows: list[tuple[str, str]], x: str) -> set[str]:
    parents = {u for u, v in arrows if v == x}
    children = {v for u, v in arrows if u == x}
    return parents | children | {u for u, v in arrows if v in children and u != x}


leaks, matches = [], 0
for _ in range(10):
    arrows = [edge for edge in combinations(names, 2) if rng.random() < 0.3]
    p = random_joint(dict.fromkeys(names, 3), arrows, rng)
    for i, x in enumerate(names):
        others = set(range(len(names))) - {i}
        C = {names.index(u) for u in claimed_blanket(arrows, x)}
        leaks.append(dependence(p, [i], list(others - C), list(C)))
        matches += {j for j in others if dependence(p, [i], [j], list(others - {j})) > 1e-12} == C
vanishes("information beyond the blanket", leaks, "enumeration", scale=1e-4)
exactly("blankets with no spare node", len(leaks), matches, "enumeration")
