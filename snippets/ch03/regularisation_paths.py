"""Ridge and lasso weights against the penalty, when three of ten inputs matter."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, figure
from prml.lasso import lasso
from prml.regression import least_squares

rng = np.random.default_rng(1)
N, true = 30, np.array([2, -1.5, 1, 0, 0, 0, 0, 0, 0, 0])
Phi = rng.normal(size=(N, len(true)))
t = Phi @ true + rng.normal(size=N)
ln_lam = np.linspace(-2, 7, 91)

paths = {
    "ridge": np.array([least_squares(Phi, t, lam) for lam in np.exp(ln_lam)]),
    "lasso": np.array([lasso(Phi, t, lam) for lam in np.exp(ln_lam)]),
}

fig, axes = figure(1, 2, height=3.1, sharey=True)
for ax, (name, W) in zip(axes, paths.items(), strict=True):
    idle = ax.plot(ln_lam, W[:, true == 0], color=GREY, linewidth=0.8)
    useful = ax.plot(ln_lam, W[:, true != 0], color=BLUE, linewidth=2.2)
    ax.set(title=name, xlabel=r"$\ln\lambda$", xticks=[-2, 0, 2, 4, 6])
axes[0].set_ylabel("$w_j$")
fig.legend([useful[0], idle[0]], ["relevant", "irrelevant"], loc="outside lower center", ncols=2)
plt.show()
