"""ARD with a true input, a noisy copy of it, and an unrelated input."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.gaussian_process import ARD, learn

rng = np.random.default_rng(1)
x1 = rng.normal(size=100)
X = np.column_stack([x1, x1 + rng.normal(0, 0.5, 100), rng.normal(size=100)])
t = np.sin(2 * x1) + rng.normal(0, 0.2, 100)
fit = learn(ARD, (X - X.mean(axis=0)) / X.std(axis=0), t, theta=np.ones(4), beta=5)

fig, ax = figure()
for i, colour, style in zip((1, 2, 3), (RED, GREEN, BLUE), ("-", "--", ":"), strict=True):
    ax.plot(np.log10(fit.path[:, i]), style, color=colour, label=rf"$\eta_{i}$")
ax.set(xlabel="iteration", ylabel=r"$\log_{10}\eta_i$")
ax.locator_params(integer=True)
fig.legend(loc="outside upper center", ncols=3)
plt.show()
