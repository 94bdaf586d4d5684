"""Five points whose posterior has two peaks: plain EP cycles, and damped EP settles."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.clutter import Clutter, fit_ep, quadrature
from prml.gaussian import normal

model = Clutter()
X = np.array([[-4.2], [-3.8], [0.0], [2.0], [3.0]])
plain, damped = fit_ep(model, X, sweeps=40), fit_ep(model, X, sweeps=300, step=0.3)
assert damped.converged and not plain.converged
theta = np.linspace(-12, 10, 331)
posterior = np.exp(model.log_joint(X, theta[:, None]) - quadrature(model, X).log_Z)

fig, (top, bottom) = figure(2, 1, height=4.2)
top.plot(range(1, 41), [q.m for q in plain.history], ".-", color=BLUE, lw=1, label="plain")
top.plot(range(1, 41), [q.m for q in damped.history[:40]], color=RED, label="damped")
top.set(xlabel="sweep", ylabel="$m$")
bottom.fill_between(theta, posterior, color=GREEN, alpha=0.3, lw=0, label="exact")
bottom.plot(theta, normal(theta, damped.q.m, damped.q.v), color=RED)
bottom.set(xlabel=r"$\theta$", ylabel="density", ylim=(0, None))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
