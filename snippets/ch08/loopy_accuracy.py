"""Loopy belief propagation on a 3 x 3 grid, against enumeration."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.arrays import Array
from prml.factor_graph import FactorGraph, joint_table, loopy_belief_propagation

spin = np.array([-1, 1])
links = [(i, i + 1) for i in range(9) if i % 3 < 2] + [(i, i + 3) for i in range(6)]
couplings = np.linspace(0, 1.2, 9)
exact, approximate = [], []
for beta in couplings:
    factors: dict[str, tuple[list[str], Array]] = {
        f"g{i}": ([f"x{i}"], np.exp(0.05 * spin)) for i in range(9)
    }
    for i, j in links:
        factors[f"f{i}{j}"] = ([f"x{i}", f"x{j}"], np.exp(beta * np.outer(spin, spin)))
    graph = FactorGraph(factors)
    joint, beliefs = joint_table(graph), loopy_belief_propagation(graph, tol=1e-4)
    assert beliefs.converged
    exact.append(joint.take(1, axis=4).sum() / joint.sum())
    approximate.append(beliefs.marginals["x4"][1])

fig, ax = figure()
ax.plot(couplings, approximate, "s--", color=RED, label="loopy belief propagation")
ax.plot(couplings, exact, "o-", color=BLUE, label="enumeration")
ax.set(xlabel=r"$\beta$", ylabel="$p(x=+1)$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
