"""A Gaussian process classifier, against a sigmoid applied to regression on the labels."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, GREY, RED, figure
from prml import gaussian_process as gp
from prml import gp_classification as gpc

X = np.r_[np.linspace(-3, -1, 10), np.linspace(1, 3, 10)][:, None]
t, k = np.repeat([0, 1], 10), gp.ard_kernel([9, 1])
grid = np.linspace(-6, 6, 241)[:, None]
p = gpc.predict(gpc.posterior(k, X, t), grid)
squashed = expit(gp.predict(k, X, t, 25, grid)[0])

fig, ax = figure()
ax.plot(grid, p, color=RED, label="classifier")
ax.plot(grid, squashed, "--", color=GREY, label="squashed regression")
ax.plot(X, t, "o", color=BLUE)
ax.set(xlabel="$x$", ylabel=r"$p(t=1\mid x)$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
