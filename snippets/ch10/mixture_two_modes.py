"""The gap between the bound and the exact evidence, for eight points in two groups."""

from itertools import product

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import logsumexp

from labkit import GREY, RED, figure
from prml.discrete import one_of_k
from prml.variational_mixture import Prior, bound_after_m_step, fit

prior = Prior(alpha_0=1, beta_0=0.01, m_0=np.zeros(1), W_0=np.eye(1) / 10, nu_0=10)
side, noise = np.repeat([-0.5, 0.5], 4), np.tile([-1.2, -0.3, 0.4, 1.1], 2)
# The labellings that give the first point to component 1; the other 128 are their mirror images.
labellings = [one_of_k([0, *rest], 2) for rest in product([0, 1], repeat=7)]
separations = np.arange(0, 8.1, 0.5)

gaps = []
for d in separations:
    X = (d * side + noise)[:, None]
    log_joint = np.array([bound_after_m_step(X, Z, prior) for Z in labellings])
    bound = max(fit(X, labellings[i], prior).bounds[-1] for i in np.argsort(log_joint)[-3:])
    gaps.append(logsumexp(log_joint) + np.log(2) - bound)

fig, ax = figure(height=2.8)
ax.axhline(np.log(2), ls="--", color=GREY)
ax.text(0, np.log(2) - 0.04, r"$\ln 2$", va="top")
ax.plot(separations, gaps, "o-", color=RED)
ax.set(
    xlabel="distance between the groups", ylabel=r"$\ln p(\mathbf{X})-\mathcal{L}$", ylim=(0, None)
)
plt.show()
