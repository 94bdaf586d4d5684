"""Mean field for the mean and precision of a Gaussian, one update at a time."""

import numpy as np
from scipy.stats import gamma

from labkit import GREEN, GREY, RED, figure, slider
from prml.gaussian import normal
from prml.mean_field import (
    Factors,
    GaussianGamma,
    exact_posterior,
    fit_gaussian,
    log_evidence,
    lower_bound,
)

x = np.array([-0.9, 0.2, 0.7, 1.6])
prior = GaussianGamma(mu=0, lam=1, a=1, b=1)
history = fit_gaussian(x, prior, Factors(mu_N=-0.8, lambda_N=6, a_N=12, b_N=4), sweeps=3)
bounds = [lower_bound(x, prior, q) for q in history]

mu, tau = np.meshgrid(np.linspace(-1.9, 2.3, 90), np.linspace(0.01, 5.2, 130))
exact = exact_posterior(x, prior)
p = normal(mu, exact.mu, 1 / (exact.lam * tau)) * gamma.pdf(tau, exact.a, scale=1 / exact.b)


def draw(step: int) -> None:
    f = history[step]
    q = normal(mu, f.mu_N, 1 / f.lambda_N) * gamma.pdf(tau, f.a_N, scale=1 / f.b_N)
    _, (left, right) = figure(1, 2, width_ratios=[3, 2])
    left.contourf(mu, tau, p / p.max(), [0.1, 2], colors=GREEN, alpha=0.25)
    left.contourf(mu, tau, p / p.max(), [0.6, 2], colors=GREEN, alpha=0.35)
    left.contour(mu, tau, q / q.max(), [0.1, 0.6], colors=RED, linewidths=1.5)
    left.set(xlabel=r"$\mu$", ylabel=r"$\tau$", ylim=(0, 5.2))
    right.axhline(log_evidence(x, prior), ls="--", color=GREEN)
    right.plot(bounds, ".-", color=GREY, lw=1)
    right.plot(step, bounds[step], "o", color=RED, ms=7)
    right.set(xlabel="updates", ylabel=r"$\mathcal{L}(q)$", xticks=[0, 2, 4, 6])


slider(draw, range(7), "updates", start=6)
