"""The weight that dual regression gives each target, inside the data and beyond it."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, figure
from prml.kernel_regression import dual_coefficients
from prml.kernels import gaussian

X, k = np.linspace(0, 1, 10)[:, None], gaussian(0.2)
_, axes = figure(1, 2, height=2.6, sharex=True, sharey=True)
for ax, x in zip(axes, [0.5, 1.3], strict=True):
    # (K + lam I)^{-1} k(x) is the system (6.8), with k(x) in place of the targets.
    weights = dual_coefficients(k, X, k(X, np.array([[x]]))[:, 0], lam=0.1)
    ax.bar(X[:, 0], weights, 0.06, color=BLUE)
    ax.axhline(0, color=GREY, lw=0.8)
    ax.axvline(x, ls=":", color=GREY)
    ax.set(xlabel="$x_n$", title=f"$x={x}$")
axes[0].set(ylabel="weight")
plt.show()
