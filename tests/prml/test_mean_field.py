from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.special import logsumexp

from labkit import random_covariance
from prml import mean_field as mf

X = np.random.default_rng(3).normal(0.7, 1.6, 7)
PRIOR = mf.GaussianGamma(-0.4, 1.7, 2.3, 0.8)
START = mf.Factors(2.1, 3.3, 4.2, 5.9)


def on_a_grid(q):
    """Weights, ln p(D, mu, tau) and ln q, from SciPy's densities alone."""
    mu, u = np.linspace(-14, 14, 501)[:, None], np.linspace(-9, 3, 301)
    tau = np.exp(u)
    joint = stats.norm.logpdf(X[:, None, None], mu, tau**-0.5).sum(axis=0)
    joint += stats.norm.logpdf(mu, PRIOR.mu, (PRIOR.lam * tau) ** -0.5)
    joint += stats.gamma.logpdf(tau, PRIOR.a, scale=1 / PRIOR.b)
    log_q = stats.norm.logpdf(mu, q.mu_N, q.lambda_N**-0.5)
    log_q = log_q + stats.gamma.logpdf(tau, q.a_N, scale=1 / q.b_N)
    return tau * (u[1] - u[0]) * (mu[1] - mu[0]), joint, log_q


def test_bound_and_evidence_match_quadrature():
    weights, joint, log_q = on_a_grid(START)
    bound = np.sum(weights * np.exp(log_q) * (joint - log_q))
    assert_allclose(mf.lower_bound(X, PRIOR, START), bound, rtol=1e-8)
    assert_allclose(mf.log_evidence(X, PRIOR), logsumexp(joint, b=weights), rtol=1e-8)


@pytest.mark.parametrize("seed", range(40))
def test_bound_never_falls_and_stays_below_the_evidence(seed):
    rng = np.random.default_rng(seed)
    scale, offset = 10 ** rng.uniform(-6, 6), rng.choice([0, 1e5])
    x = scale * (offset + rng.normal(size=rng.choice([1, 2, 9, 5000])))
    prior = mf.GaussianGamma(rng.normal(), *10 ** rng.uniform(-6, 3, 3))
    start = mf.Factors(rng.normal(), *10 ** rng.uniform(-3, 3, 3))
    bounds = np.array([mf.lower_bound(x, prior, q) for q in mf.fit_gaussian(x, prior, start, 25)])
    assert (np.diff(bounds) >= -1e-10 * (1 + np.abs(bounds[1:]))).all()
    assert bounds.max() < mf.log_evidence(x, prior)


@pytest.mark.parametrize(
    ("update", "names"),
    [(mf.update_mean, ["mu_N", "lambda_N"]), (mf.update_precision, ["a_N", "b_N"])],
)
def test_each_update_is_a_maximum(update, names):
    q = update(X, PRIOR, START)
    for name in names:
        for factor in (0.999, 1.001):
            moved = replace(q, **{name: factor * getattr(q, name)})
            assert mf.lower_bound(X, PRIOR, moved) < mf.lower_bound(X, PRIOR, q)


def test_the_misprinted_shape_lowers_the_bound():
    q = mf.fit_gaussian(X, PRIOR, START)[-1]
    misprint = replace(q, a_N=PRIOR.a + len(X) / 2)
    assert mf.lower_bound(X, PRIOR, misprint) < mf.lower_bound(X, PRIOR, q) - 0.01


def test_fixed_point():
    q, exact = mf.fit_gaussian(X, PRIOR, START)[-1], mf.exact_posterior(X, PRIOR)
    assert_allclose([q.mu_N, q.a_N / q.b_N], [exact.mu, exact.a / exact.b])
    q = mf.fit_gaussian(X, mf.GaussianGamma(0, 0, 0, 0), START)[-1]
    assert_allclose(q.b_N / q.a_N, X.var())  # (10.33) has 1/N


def test_gaussian_kl_matches_sampling():
    rng = np.random.default_rng(1)
    q, p = (stats.multivariate_normal(rng.normal(size=3), random_covariance(3, rng)) for _ in "qp")
    z = q.rvs(100_000, rng)
    r = q.logpdf(z) - p.logpdf(z)
    assert abs(mf.gaussian_kl(q.mean, q.cov, p.mean, p.cov) - r.mean()) < 4 * stats.sem(r)


def test_factorised_gaussian_descends_to_the_mean():
    rng = np.random.default_rng(2)
    mu, Sigma, start = rng.normal(size=4), random_covariance(4, rng), np.full(4, 5.0)
    path, v = mf.factorised_gaussian(mu, np.linalg.inv(Sigma), start, 60)
    kl = [mf.gaussian_kl(m, np.diag(v), mu, Sigma) for m in path]
    assert (np.diff(kl) < 1e-12).all() and (v < np.diag(Sigma)).all() and (start == 5).all()
    assert_allclose(path[-1], mu)
    for factor in (0.99, 1.01):
        assert mf.gaussian_kl(mu, np.diag(factor * v), mu, Sigma) > kl[-1]


def test_alpha_divergence():
    p, q = np.random.default_rng(4).dirichlet(np.ones(5), 2)

    def D(alpha):
        return mf.alpha_divergence(np.log(p) - 900, np.log(q) + 3, alpha)

    for gap in (0, 1e-12, 1e-7, -1e-7):
        assert_allclose(D(1 - gap), stats.entropy(p, q), rtol=1e-6)
        assert_allclose(D(gap - 1), stats.entropy(q, p), rtol=1e-6)
    assert_allclose(D(0), 2 * np.sum((p**0.5 - q**0.5) ** 2))
    assert_allclose(D(3), np.sum((p - q) ** 2 / q) / 2)
    assert D(1e5) == np.inf


def test_closest_gaussian_covers_both_modes_or_keeps_to_one():
    z = np.linspace(-40, 40, 801)
    log_p = np.logaddexp(np.log(0.6) - (z + 6) ** 2 / 2, np.log(0.4) - (z - 6) ** 2 / 2)
    assert_allclose(mf.closest_gaussian(z, log_p, 1, (5, 2)), (-1.2, 35.56), rtol=1e-3)
    assert_allclose(mf.closest_gaussian(z, log_p, -1, (5, 2)), (6, 1), rtol=1e-3)


def test_model_posterior_survives_very_low_bounds():
    assert_allclose(mf.model_posterior([-9000, -9000 + np.log(6)], [2, 1]), [0.25, 0.75])


@pytest.mark.parametrize("m", [1, 2, 3, 4])
def test_gap_of_the_split_model(m):
    Lambda = m * np.eye(m) + 4
    _, v = mf.factorised_gaussian(np.zeros(m), Lambda, np.zeros(m), 0)
    gap = mf.gaussian_kl(np.zeros(m), np.diag(v), np.zeros(m), np.linalg.inv(Lambda))
    assert_allclose(gap, (m * np.log(1 + 4 / m) - np.log(5)) / 2, atol=1e-12)


@pytest.mark.parametrize(
    "call",
    [
        lambda: mf.GaussianGamma(0, -1, 1, 1),
        lambda: mf.Factors(0, 1, 0, 1),
        lambda: mf.fit_gaussian([], PRIOR, START),
        lambda: mf.fit_gaussian([1, np.nan], PRIOR, START),
        lambda: mf.fit_gaussian(X, PRIOR, START, -1),
        lambda: mf.fit_gaussian([0.1] * 3, mf.GaussianGamma(0, 0, 0, 0), START),
        lambda: mf.lower_bound(X, mf.GaussianGamma(0, 0, 1, 1), START),
        lambda: mf.factorised_gaussian([0, 0], [[4, 2], [2, 1]], [1, 1], 3),
        lambda: mf.alpha_divergence([0, 0], [0, 0, 0], 0.5),
        lambda: mf.closest_gaussian([0, 1, 3], [0, 0, 0], 1, (0, 1)),
        lambda: mf.closest_gaussian([0, 1, 2], [0, 0, 0], 1, (0, 0)),
        lambda: mf.model_posterior([1, 2], [1, -1]),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
