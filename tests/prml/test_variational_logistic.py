import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit, log_expit, logsumexp
from sklearn.linear_model import LogisticRegression

from prml import variational_logistic as vl
from prml.bayes_regression import gaussian_prior, isotropic_prior
from prml.gaussian_priors import Gamma
from prml.variational_regression import alpha_factor, mean

M0, S0 = np.array([0.4, -0.7]), np.array([[1.6, -0.5], [-0.5, 0.8]])
PRIOR, HYPERPRIOR = gaussian_prior(M0, S0), Gamma(2.6, 1.4)
AXIS, STEP = np.linspace(-10, 10, 161, retstep=True)
GRID = np.stack(np.meshgrid(AXIS, AXIS), axis=-1).reshape(-1, 2)


def data(N=9, M=2, seed=0):
    rng = np.random.default_rng(seed)
    Phi = rng.normal(0.2, 1.1, (N, M))
    return Phi, (rng.random(N) < expit(Phi @ np.linspace(1.2, -0.8, M))).astype(float)


def awkward(seed):
    rng = np.random.default_rng(seed)
    Phi, t = data(rng.choice([1, 5, 40, 1200]), rng.choice([1, 3, 12]), seed)
    Phi[:, -1] = Phi[:, 0]
    t = [t, Phi[:, 0] > 0, np.ones(len(t))][seed % 3]  # overlapping, separable, one class
    return rng, Phi * 10 ** rng.uniform(-4, 4), t


def never_falls(bounds):
    bounds = np.asarray(bounds)
    return np.isfinite(bounds).all() and (np.diff(bounds) >= -1e-9 * (1 + abs(bounds[1:]))).all()


def log_likelihood(W, Phi, t):
    return log_expit((2 * t - 1) * (W @ Phi.T)).sum(axis=1)


def log_h(W, Phi, t, xi):
    a, lam = W @ Phi.T, (expit(xi) - 0.5) / (2 * xi)
    return (log_expit(xi) + a * t - (a + xi) / 2 - lam * (a**2 - xi**2)).sum(axis=1)


def test_posterior_and_bound_match_a_grid():
    Phi, t = data()
    xi = np.linspace(0.3, 3.1, len(t))
    log_f = log_h(GRID, Phi, t, xi) + stats.multivariate_normal.logpdf(GRID, M0, S0)
    p, q = np.exp(log_f - logsumexp(log_f)), vl.update_weights(PRIOR, Phi, t, xi)
    assert_allclose(q.m, p @ GRID)
    assert_allclose(q.covariance, np.cov(GRID.T, aweights=p, bias=True))
    assert_allclose(vl.lower_bound(PRIOR, Phi, t, xi), logsumexp(log_f) + 2 * np.log(STEP))


def test_fit_maximises_the_bound_and_stays_below_the_evidence():
    Phi, t = data()
    result = vl.fit(PRIOR, Phi, t)
    best = minimize(lambda xi: -vl.lower_bound(PRIOR, Phi, t, xi), np.ones(len(t)), tol=1e-7)
    assert result.converged
    assert_allclose(result.xi, abs(best.x), rtol=1e-3)
    log_f = log_likelihood(GRID, Phi, t) + stats.multivariate_normal.logpdf(GRID, M0, S0)
    exact = logsumexp(log_f) + 2 * np.log(STEP)
    assert exact - 0.3 < result.bounds[-1] < exact


def test_a_large_alpha_shrinks_the_weights():
    """Using the prior's covariance as its precision would reverse every one of these."""
    Phi, t = data(40, 3)
    alphas = [1e-2, 1, 1e2, 1e6]
    fits = [vl.fit(isotropic_prior(3, alpha), Phi, t).w for alpha in alphas]
    assert (np.diff([np.linalg.norm(w.m) for w in fits]) < 0).all()
    assert_allclose(fits[-1].m, Phi.T @ (t - 0.5) / 1e6, rtol=1e-3)
    assert_allclose(vl.fit(gaussian_prior(np.zeros(3), np.eye(3) / 100), Phi, t).w.m, fits[2].m)
    inferred = [vl.fit_hierarchical(Gamma(1e7, 1e7 / alpha), Phi, t).w.m for alpha in alphas]
    assert_allclose(inferred, [w.m for w in fits], rtol=1e-4)


def test_mean_approaches_scikit_learn_with_much_data():
    Phi, t = data(3000, 3)
    other = LogisticRegression(C=1 / 30, fit_intercept=False, tol=1e-10).fit(Phi, t)
    assert_allclose(vl.fit(isotropic_prior(3, 30), Phi, t).w.m, other.coef_[0], atol=2e-3)


@pytest.mark.parametrize("seed", range(30))
def test_bound_never_falls(seed):
    rng, Phi, t = awkward(seed)
    prior = isotropic_prior(Phi.shape[1], 10 ** rng.uniform(-6, 6))
    start = rng.normal(size=len(t)) * 10 ** rng.uniform(-3, 3)
    bounds = vl.fit(prior, Phi, t, start, sweeps=25).bounds
    assert never_falls(bounds) and bounds[-1] < 0


@pytest.mark.parametrize("seed", range(30))
def test_no_single_update_lowers_the_hierarchical_bound(seed):
    rng, Phi, t = awkward(seed)
    M, hyperprior = Phi.shape[1], Gamma(*10 ** rng.uniform(-6, 2, 2))
    w, alpha, xi = isotropic_prior(M, 0.7), Gamma(3.0, 0.2), rng.normal(0, 5, len(t))
    bounds = [vl.hierarchical_bound(hyperprior, Phi, t, w, alpha, xi)]
    for which in rng.integers(3, size=30):
        if which == 0:
            w = vl.update_weights(isotropic_prior(M, mean(alpha)), Phi, t, xi)
        elif which == 1:
            alpha = alpha_factor(hyperprior, w)
        else:
            xi = vl.update_xi(w, Phi)
        bounds.append(vl.hierarchical_bound(hyperprior, Phi, t, w, alpha, xi))
    assert never_falls(bounds)
    assert never_falls(vl.fit_hierarchical(hyperprior, Phi, t, sweeps=15).bounds)


def test_hierarchical_bound_matches_sampling():
    Phi, t = data()
    rng, alpha, xi = np.random.default_rng(2), Gamma(4.2, 2.9), np.linspace(0.3, 3.1, len(t))
    W, a = PRIOR.sample(200_000, rng), rng.gamma(alpha.a, 1 / alpha.b, 200_000)
    terms = log_h(W, Phi, t, xi) + stats.norm.logpdf(W, 0, a[:, None] ** -0.5).sum(axis=1)
    terms += stats.gamma.logpdf(a, HYPERPRIOR.a, scale=1 / HYPERPRIOR.b)
    terms -= stats.gamma.logpdf(a, alpha.a, scale=1 / alpha.b)
    terms -= stats.multivariate_normal.logpdf(W, M0, S0)
    bound = vl.hierarchical_bound(HYPERPRIOR, Phi, t, PRIOR, alpha, xi)
    assert abs(bound - terms.mean()) < 4 * stats.sem(terms)


def test_hierarchical_fit_is_below_the_evidence_and_at_the_best_alpha():
    Phi, t = data()
    a0, b0 = HYPERPRIOR
    result = vl.fit_hierarchical(HYPERPRIOR, Phi, t)
    # Integrating alpha out of the prior leaves a Student's t.
    log_prior = stats.multivariate_t.logpdf(GRID, np.zeros(2), b0 / a0 * np.eye(2), 2 * a0)
    exact = logsumexp(log_likelihood(GRID, Phi, t) + log_prior) + 2 * np.log(STEP)
    assert result.converged and exact - 0.5 < result.bounds[-1] < exact

    def loss(u):
        return b0 * np.exp(u) - a0 * u - vl.fit(isotropic_prior(2, np.exp(u)), Phi, t).bounds[-1]

    assert_allclose(mean(result.alpha), np.exp(minimize_scalar(loss).x), rtol=1e-5)


def test_sequential_fit():
    Phi, t = data(14)
    Phi[5] = 0
    w, xi = vl.fit_sequential(PRIOR, Phi, t)
    assert_allclose(w.m, vl.update_weights(PRIOR, Phi, t, xi).m)
    assert vl.lower_bound(PRIOR, Phi, t, xi) < vl.fit(PRIOR, Phi, t).bounds[-1]
    for n in range(len(t)):
        before, _ = vl.fit_sequential(PRIOR, Phi[:n], t[:n])
        assert_allclose(xi[n], vl.fit(before, Phi[n : n + 1], t[n : n + 1]).xi[0], rtol=1e-6)
    for seed in range(6):
        _, Phi, t = awkward(seed)
        w, _ = vl.fit_sequential(isotropic_prior(Phi.shape[1], 1e-6), Phi[:40], t[:40])
        assert np.isfinite(w.m).all()


def test_no_data_leaves_the_prior():
    result = vl.fit(PRIOR, np.zeros((0, 2)), [])
    assert result.converged
    assert_allclose(result.w.covariance, S0)
    assert_allclose(result.bounds, 0, atol=1e-12)


def test_running_out_of_sweeps_is_reported():
    assert not vl.fit(PRIOR, *data(), sweeps=2).converged
    assert not vl.fit_hierarchical(HYPERPRIOR, *data(), sweeps=2).converged


def test_bad_input():
    Phi, t = data()
    for call in [
        lambda: vl.fit(PRIOR, Phi, 2 * t - 1),
        lambda: vl.fit(PRIOR, Phi, t / 2),
        lambda: vl.fit(PRIOR, Phi[:, :1], t),
        lambda: vl.fit(PRIOR, Phi, t, start=[1.0]),
        lambda: vl.fit(PRIOR, Phi, t, tolerance=0),
        lambda: vl.fit_sequential(PRIOR, Phi * np.nan, t),
        lambda: vl.fit_hierarchical(Gamma(0, 0), Phi, t),
        lambda: vl.fit_hierarchical(HYPERPRIOR, Phi, t, start=-1.0),
        lambda: vl.fit_hierarchical(HYPERPRIOR, Phi[:, :0], t),
    ]:
        with pytest.raises(ValueError):
            call()
