"""Exercise 1.5: the variance from the first two moments."""

from collections.abc import Callable

import numpy as np
from scipy.stats import gamma

from labkit import agree, disagree, integral


def claimed_variance(mean_of_square: float, mean: float) -> float:
    return mean_of_square - mean**2  # (1.39)


p, values = np.array([0.1, 0.45, 0.3, 0.15]), np.array([-1.3, 0.4, 2.2, 5.0])
variance = p @ (values - p @ values) ** 2  # (1.38)
agree("discrete", claimed_variance(p @ values**2, p @ values), variance, "enumeration")


def expect(h: Callable[[float], float]) -> float:
    return integral(lambda x: gamma.pdf(x, 2.6, scale=1.4) * h(x), 0)


mean = expect(np.log1p)  # f(x) = ln(1 + x)
claimed = claimed_variance(expect(lambda x: np.log1p(x) ** 2), mean)
agree("continuous", claimed, expect(lambda x: (np.log1p(x) - mean) ** 2), "quadrature")

shifted = values + 1e9  # the same variance, in exact arithmetic
rounded = claimed_variance(p @ shifted**2, p @ shifted)
disagree("round-off, after adding $10^9$", rounded, p @ (shifted - p @ shifted) ** 2, "enumeration")
