"""How far the converged variational mixture is from the converged EM fit, as N grows."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml import gaussian_mixture as ml
from prml import variational_mixture as vb

truth = ml.Mixture(np.array([0.4, 0.6]), np.array([[-2.0], [2.0]]), np.full((2, 1, 1), 0.64))
data = ml.sample(truth, 10_000, np.random.default_rng(0))[0]
prior = vb.Prior(alpha_0=1, beta_0=1, m_0=np.zeros(1), W_0=np.eye(1), nu_0=2)
sizes = [30, 100, 300, 1000, 3000, 10_000]

distances, widths = [], []
for N in sizes:
    X = data[:N]
    theta = ml.em(X, truth, tolerance=1e-13).path[-1]
    q = vb.fit(X, ml.e_step(X, truth), prior).q
    distances.append(abs(q.m[0, 0] - theta.mu[0, 0]))
    widths.append((q.beta[0] * (q.nu[0] - 2) * q.W[0, 0, 0]) ** -0.5)  # of a t, by (B.66)

fig, ax = figure(height=2.9)
ax.loglog(sizes, widths, "s--", color=BLUE, label="standard deviation")
ax.loglog(sizes, distances, "o-", color=RED, label="distance from EM")
ax.set(xlabel="$N$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
