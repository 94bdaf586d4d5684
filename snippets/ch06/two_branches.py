"""A conditional density with two modes, and a conditional mean that lies on neither."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.kernel_regression import conditional_density, nadaraya_watson

rng = np.random.default_rng(5)
x = np.linspace(0, 1, 120)
t = x * np.resize([1, -1], 120) + rng.normal(0, 0.06, 120)
X, targets, sigma = x[:, None], np.linspace(-1.3, 1.3, 300), 0.06

fig, (left, right) = figure(1, 2, sharey=True, width_ratios=[2, 1])
left.plot(x, t, "o", color=BLUE, ms=3)
left.plot(x, nadaraya_watson(X, X, t, sigma)[0], color=RED)
left.axvline(0.7, ls=":", color=GREY)
left.set(xlabel="$x$", ylabel="$t$")
right.plot(conditional_density([[0.7]], targets, X, t, sigma)[0], targets, color=BLUE)
right.axhline(nadaraya_watson([[0.7]], X, t, sigma)[0][0], ls="--", color=RED)
right.set(xlabel=r"$p(t \mid x = 0.7)$")
plt.show()
