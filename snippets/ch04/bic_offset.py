"""The exact log Occam factor of a linear regression against N, beside the BIC penalty."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure

rng = np.random.default_rng(23)
M, sizes = 3, np.geomspace(10, 10_000, 40).astype(int)
Phi = rng.normal(size=(sizes[-1], M))
t = Phi @ [1.0, -1.5, 0.5] + rng.normal(size=sizes[-1])  # noise of variance 1


def log_occam_factor(N: int, v: float) -> float:
    """Under the prior N(0, v I). The posterior is Gaussian, so (4.137) is exact."""
    A = Phi[:N].T @ Phi[:N] + np.eye(M) / v
    mode = np.linalg.solve(A, Phi[:N].T @ t[:N])
    return float(-(mode @ mode / v + M * np.log(v) + np.linalg.slogdet(A)[1]) / 2)


fig, ax = figure()
ax.semilogx(sizes, -M / 2 * np.log(sizes), "--", color=RED, label=r"$-\frac{M}{2}\ln N$")
for v, line, colour in [(4, "-", BLUE), (400, "-.", GREEN)]:
    exact = [log_occam_factor(N, v) for N in sizes]
    ax.semilogx(sizes, exact, line, color=colour, label=rf"$\mathbf{{V}}_0={v}\,\mathbf{{I}}$")
ax.set(xlabel="$N$", ylabel="log Occam factor")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
