"""Exercise 2.16: density and entropy of the sum of two independent Gaussian variables."""

import numpy as np
from scipy.special import entr

from labkit import agree, disagree
from prml.arrays import Array
from prml.gaussian import normal

mu1, tau1, mu2, tau2 = 0.8, 2.7, -1.9, 0.6


def claimed_density(x: Array) -> Array:
    return normal(x, mu1 + mu2, 1 / tau1 + 1 / tau2)


def claimed_entropy() -> float:
    return float((1 + np.log(2 * np.pi * (1 / tau1 + 1 / tau2))) / 2)


x, step = np.linspace(-15, 13, 281, retstep=True)
x2 = x[:, None]
p_x1 = normal(x - x2, mu1, 1 / tau1)  # the density of the x_1 that makes up the sum
p = np.sum(p_x1 * normal(x2, mu2, 1 / tau2), axis=0) * step  # (2.284)
entropy = entr(p).sum() * step  # entr(p) is -p ln p
bulk = p > 0.01

agree("$p(x)$", claimed_density(x[bulk]), p[bulk], "quadrature")
agree(r"$\mathrm{H}[x]$", claimed_entropy(), entropy, "quadrature")

separate = entr(normal(x, mu1, 1 / tau1)) + entr(normal(x, mu2, 1 / tau2))
disagree("a slip: entropies added", separate.sum() * step, entropy, "quadrature")
precisions_added = (1 + np.log(2 * np.pi / (tau1 + tau2))) / 2
disagree("a slip: precisions added", precisions_added, entropy, "quadrature")
