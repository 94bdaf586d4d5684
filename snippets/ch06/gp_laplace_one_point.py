"""The exact posterior and its Laplace approximation after a single label t = 1."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, RED, figure
from prml.gaussian import normal
from prml.gaussian_process import ard_kernel
from prml.gp_classification import activation, posterior

fig, axes = figure(1, 2, height=2.8)
for ax, C in zip(axes, (1, 25), strict=True):
    a = np.linspace(-2.5, 3.5, 300) * np.sqrt(C)
    mean, variance = activation(posterior(ard_kernel([C, 1]), [[0]], [1]), [[0]])
    exact = 2 * expit(a) * normal(a, 0, C)  # p(t = 1) is 1/2 by symmetry
    ax.plot(a, exact, color=BLUE, label="exact")
    ax.plot(a, normal(a, mean, variance), "--", color=RED, label="Laplace")
    ax.set(xlabel="$a$", title=f"$C={C}$")
axes[0].set_ylabel("density")
fig.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
plt.show()
