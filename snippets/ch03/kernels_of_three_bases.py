"""Equivalent kernels of three sets of ten basis functions, under a very weak prior."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure
from prml.basis import gaussian, polynomial, sigmoidal
from prml.bayes_regression import equivalent_kernel, isotropic_prior, posterior

x, centres = np.linspace(-1, 1, 201), np.linspace(-1, 1, 9)

fig, ax = figure()
ax.axhline(0, color=GREY, lw=0.8)
for Phi, colour, dashes, name in [
    (gaussian(x, centres, 0.2), RED, "-", "Gaussian"),
    (polynomial(x, 9), BLUE, "--", "polynomial"),
    (sigmoidal(x, centres, 0.1), GREEN, ":", "sigmoidal"),
]:
    weights = posterior(isotropic_prior(10, 1e-8), Phi, np.zeros(201), 1.0)  # any targets will do
    k = equivalent_kernel(weights, Phi[[100]], Phi, 1.0)[0]  # row 100 is x = 0
    ax.plot(x, k, dashes, color=colour, label=name)
ax.set(xlabel="$x'$", ylabel="$k(0,x')$", xticks=[-1, -0.5, 0, 0.5, 1])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
