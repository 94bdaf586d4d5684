"""Moments of the converged factors, beside those of the exact posterior."""

from labkit import table
from prml.mean_field import Factors, GaussianGamma, exact_posterior, fit_gaussian

x = [-0.9, 0.2, 0.7, 1.6]
prior = GaussianGamma(mu=0, lam=1, a=1, b=1)
q = fit_gaussian(x, prior, Factors(mu_N=-0.8, lambda_N=6, a_N=12, b_N=4))[-1]
p = exact_posterior(x, prior)

rows = [
    (r"$\mathbb{E}[\mu]$", q.mu_N, p.mu),
    (r"$\mathbb{E}[\tau]$", q.a_N / q.b_N, p.a / p.b),
    (r"$\operatorname{var}[\mu]$", 1 / q.lambda_N, p.b / (p.lam * (p.a - 1))),
    (r"$\operatorname{var}[\tau]$", q.a_N / q.b_N**2, p.a / p.b**2),
]
table(["", "mean field", "exact"], rows, style=".3f")
