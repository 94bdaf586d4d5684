"""Exact autocorrelation times under over-relaxation, on a Gaussian with correlation 0.99."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.linalg import solve_discrete_lyapunov

from labkit import BLUE, RED, figure

r = 0.99


def times(alpha: float) -> tuple[float, float]:
    # By (11.50) a sweep sends z to B z plus noise, so z_1 has c_k = (B^k v)_1 with v = (1, r).
    pull = (1 - alpha) * r
    B = np.array([[1, 0], [pull, alpha]]) @ np.array([[alpha, pull], [0, 1]])
    v = np.array([1, r])
    sum_c = np.linalg.solve(np.eye(2) - B, v)[0]
    sum_c2 = solve_discrete_lyapunov(B, np.outer(v, v))[0, 0]  # a Gaussian's square has c_k^2
    return 2 * sum_c - 1, 2 * sum_c2 - 1


alphas = np.linspace(-0.99, 0, 199)
linear, square = np.array([times(alpha) for alpha in alphas]).T
fig, ax = figure()
ax.semilogy(alphas, linear, color=BLUE, label="$f=z_1$")
ax.semilogy(alphas, square, "--", color=RED, label="$f=z_1^2$")
ax.set(xlabel=r"$\alpha$", ylabel=r"$\kappa$", xlim=(-1, 0))
ax.legend(loc="lower right")
plt.show()
