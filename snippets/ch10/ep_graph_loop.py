"""The marginal of x_3 as the couplings grow, with and without a factor that closes a loop."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import GREEN, RED, figure
from prml.expectation_propagation import propagate_on_graph

f_a = np.array([[4.0, 1.0], [1.0, 2.0]])  # the only factor that prefers one state to the other
couplings = np.linspace(0, 5, 11)

fig, axes = figure(1, 2, sharey=True)
for ax, has_loop in zip(axes, [False, True], strict=True):
    exact, ep = [], []
    for J in couplings:
        f = np.exp(J * np.eye(2))
        joint = np.einsum("ij,jk,jl,kl->k", f_a, f, f, f if has_loop else np.ones((2, 2)))
        factors = [((0, 1), f_a), ((1, 2), f), ((1, 3), f)] + has_loop * [((2, 3), f)]
        fit = propagate_on_graph(factors, tol=1e-5)
        assert fit.converged
        exact.append(joint[0] / joint.sum())
        ep.append(fit.marginals[2][0])
    ax.plot(couplings, exact, color=GREEN, label="exact")
    ax.plot(couplings, ep, "o", color=RED, label="EP")
    ax.set(xlabel="$J$", title="loop" if has_loop else "tree", ylim=(0.47, 1.02))
axes[0].set_ylabel("$p(x_3=0)$")
axes[0].legend(loc="upper left")
plt.show()
