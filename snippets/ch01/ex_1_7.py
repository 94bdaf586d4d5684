"""Exercise 1.7: the Gaussian integral."""

import numpy as np

from labkit import agree, disagree, integral

mu, sigma2 = -0.8, 2.7


def claimed_I_squared() -> float:
    return 2 * np.pi * sigma2


def claimed_I() -> float:
    return float(np.sqrt(2 * np.pi * sigma2))  # (1.126)


def bell(r2: float) -> float:
    return float(np.exp(-r2 / (2 * sigma2)))


plane = integral(lambda y: integral(lambda x: bell(x**2 + y**2), -15, 15), -15, 15)  # (1.125)
agree("$I^2$", claimed_I_squared(), plane, "quadrature")
agree("$I$", claimed_I(), integral(lambda x: bell(x**2)), "quadrature")  # (1.124)
total = integral(lambda x: bell((x - mu) ** 2) / claimed_I())
agree(r"$\int\mathcal{N}(x|\mu,\sigma^2)\,\mathrm{d}x$", 1.0, total, "quadrature")

without_r = 2 * np.pi * integral(lambda r: bell(r**2), 0)
disagree("a slip: no factor $r$", without_r, plane, "quadrature")
