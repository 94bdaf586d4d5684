"""Exercise 2.59: stretching a density keeps its area, provided that it is also lowered."""

import numpy as np
from scipy import stats

from labkit import agree, agree_sampled, disagree, integral

sigma, B = 2.6, 3.1
base = stats.gumbel_r(0.4, 1.3)  # skewed, off centre, and with mass on both sides of zero


def claimed_density(x: float) -> float:
    return float(1 / sigma * base.pdf(x / sigma))  # (2.236)


def claimed_probability(B: float) -> float:
    return float(base.cdf(B / sigma))


area = integral(claimed_density, -20, 150)
agree(r"$\int p(x|\sigma)\,\mathrm{d}x$", 1, area, "quadrature")
agree(r"$p(x\le B)$", claimed_probability(B), integral(claimed_density, -20, B), "quadrature")

y = base.rvs(200_000, random_state=np.random.default_rng(259))
agree_sampled(r"$p(\sigma y\le B)$", claimed_probability(B), sigma * y <= B)
unscaled = integral(lambda x: base.pdf(x / sigma), -20, 150)
disagree(r"a slip: no $1/\sigma$", unscaled, area, "quadrature")
