"""The precision that one point contributes, in the variational and the Laplace approximation."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import GREEN, RED, figure
from prml.local_bounds import lam

a = np.linspace(-10, 10, 301)
fig, ax = figure(height=2.6)
ax.plot(a, 2 * lam(a), color=RED, label=r"$2\lambda(a)$")
ax.plot(a, expit(a) * expit(-a), "--", color=GREEN, label=r"$\sigma(a)\{1-\sigma(a)\}$")
ax.set(xlabel="$a$", ylabel="added precision", ylim=(0, 0.27), xticks=[-10, -5, 0, 5, 10])
fig.legend(loc="outside upper center", ncols=2)
plt.show()
