"""Belief in an empty tank as evidence arrives."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import SKY, figure
from prml.factor_graph import FactorGraph, sum_product

full = np.array([[0.1, 0.2], [0.2, 0.8]])
gauge = np.stack([1 - full, full], axis=-1)
car = FactorGraph({"pB": ("B", [0.1, 0.9]), "pF": ("F", [0.1, 0.9]), "pG": ("BFG", gauge)})
cases = [{}, {"B": 0}, {"G": 0}, {"G": 0, "B": 0}, {"G": 0, "B": 1}]
labels = ["$" + (",".join(f"{x}={k}" for x, k in e.items()) or r"\emptyset") + "$" for e in cases]
empty = [sum_product(car.clamp(e)).marginals["F"][0] for e in cases]
fig, ax = figure(height=2.6)
ax.bar_label(ax.barh(labels, empty, color=SKY), fmt="%.3f", padding=3)
ax.set(xlabel=r"$p(F=0\,|\,\cdot\,)$", xlim=(0, 0.36))
ax.invert_yaxis()
plt.show()
