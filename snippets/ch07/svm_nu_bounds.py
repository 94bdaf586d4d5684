"""The parameter nu lies between the fractions of margin errors and of support vectors."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.kernels import gaussian
from prml.svm import nu_classifier

t = np.repeat([1.0, -1.0], 30)
X = np.random.default_rng(5).normal(size=(60, 2)) + np.outer(t, [1, 0])
nus = np.linspace(0.25, 0.95, 8)
machines = [nu_classifier(X, t, gaussian(1.2), nu, tol=1e-4) for nu in nus]
errors = [np.mean(t * y(X) < 1 - 1e-3) for y in machines]

fig, ax = figure()
ax.plot(nus, [len(y.support) / 60 for y in machines], "o-", color=BLUE, label="support vectors")
ax.plot(nus, nus, "--", color=GREY, label=r"$\nu$")
ax.plot(nus, errors, "s-", color=RED, label="margin errors")
ax.set(xlabel=r"$\nu$", ylabel="fraction of points", ylim=(0, 1.03))
ax.legend(loc="lower right")
plt.show()
