"""One precision for each weight: under EM, those of useless weights grow only linearly."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.em_regression import em

rng = np.random.default_rng(2)
Phi = rng.normal(size=(40, 6))
t = Phi @ [1.5, -0.7, 0, 0, 0, 0] + rng.normal(0, 0.5, 40)
fit = em(Phi, t, np.ones(6), 1.0, max_iterations=500)
iterations = np.arange(1, len(fit.alpha))

fig, ax = figure()
used = ax.loglog(iterations, fit.alpha[1:, :2], "--", color=RED)
unused = ax.loglog(iterations, fit.alpha[1:, 2:], color=BLUE, lw=1.3)
ax.set(xlabel="iteration", ylabel=r"$\alpha_i$")
labels = ["relevant input", "irrelevant input"]
fig.legend([used[0], unused[0]], labels, loc="outside upper center", ncols=2)
plt.show()
