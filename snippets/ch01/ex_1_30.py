"""Exercise 1.30: the KL divergence between two univariate Gaussians."""

import numpy as np
from scipy.stats import norm

from labkit import agree, disagree, integral


def claimed_kl(mu: float, sigma: float, m: float, s: float) -> float:
    return float(np.log(s / sigma) + (sigma**2 + (mu - m) ** 2) / (2 * s**2) - 1 / 2)


def kl_from_definition(mu: float, sigma: float, m: float, s: float) -> float:
    p, q = norm(mu, sigma), norm(m, s)
    return -integral(  # (1.113)
        lambda x: p.pdf(x) * (q.logpdf(x) - p.logpdf(x)), mu - 10 * sigma, mu + 10 * sigma
    )


p, q = (0.7, 1.3), (-0.4, 2.9)  # mean and standard deviation
forward, backward = kl_from_definition(*p, *q), kl_from_definition(*q, *p)
agree(r"$\operatorname{KL}(p\|q)$", claimed_kl(*p, *q), forward, "quadrature")
agree(r"$\operatorname{KL}(q\|p)$", claimed_kl(*q, *p), backward, "quadrature")
disagree("a slip: arguments swapped", claimed_kl(*q, *p), forward, "quadrature")
