"""The bound and the gap above it after each half of an EM iteration, for one reading."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, ORANGE, RED, figure
from prml.gaussian_mixture import Mixture, e_step, log_likelihood
from prml.incremental_em import lower_bound

X = np.array([[1.5]])


def model(theta: float) -> Mixture:
    return Mixture(np.array([0.7, 0.3]), np.array([[theta], [-theta]]), np.ones((2, 1, 1)))


theta, states = -0.2, []
for _ in range(4):
    q = e_step(X, model(theta))
    states.append((q, model(theta)))
    theta = (2 * q[0, 0] - 1) * X.item()
    states.append((q, model(theta)))
bound = [lower_bound(X, q, mixture) for q, mixture in states]
top = [log_likelihood(X, mixture) for _, mixture in states]

fig, ax = figure()
steps = np.arange(len(states))
ax.vlines(steps, bound, top, color=ORANGE, lw=9, alpha=0.6, label=r"$\mathrm{KL}(q\|p)$")
ax.plot(steps, top, "o-", color=RED, label=r"$\ln p(x|\theta)$")
ax.plot(steps, bound, "s--", color=BLUE, markersize=4, label=r"$\mathcal{L}(q,\theta)$")
ax.set_xticks(steps, ["E", "M"] * 4)
ax.set(xlabel="step just taken")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
