"""The density of a random threshold, and the activation function that it gives."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREY, RED, figure

theta = np.linspace(-3.5, 3.5, 281)
below = theta[theta <= 0.6001]

fig, (left, right) = figure(1, 2, height=2.5)
left.plot(theta, norm.pdf(theta), color=BLUE)
left.fill_between(below, norm.pdf(below), color=RED, alpha=0.3, lw=0)
left.text(-0.3, 0.08, f"{norm.cdf(0.6):.2f}", ha="center")
left.set(xlabel=r"$\theta$", ylabel=r"$p(\theta)$", ylim=(0, 0.43))
right.plot(theta, norm.cdf(theta), color=BLUE)
right.plot([0.6, 0.6, -3.5], [0, norm.cdf(0.6), norm.cdf(0.6)], ":", color=GREY)
right.plot(0.6, norm.cdf(0.6), "o", color=RED)
right.set(xlabel="$a$", ylabel="$f(a)$", ylim=(0, 1.05), xlim=(-3.5, 3.5))
plt.show()
