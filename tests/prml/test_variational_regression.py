from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp
from sklearn.linear_model import BayesianRidge

from prml import variational_regression as vr
from prml.evidence import log_evidence, maximise_evidence
from prml.gaussian_priors import Gamma

ALPHA, BETA = Gamma(1.7, 0.6), Gamma(2.4, 0.9)


def data(N=11, M=3, seed=0):
    rng = np.random.default_rng(seed)
    Phi = rng.normal(0.3, 1.2, (N, M))
    return Phi, Phi @ rng.normal(0.5, 1.5, M) + rng.normal(0, 0.6, N)


def log_gamma(x, p):
    return stats.gamma.logpdf(x, p.a, scale=1 / p.b)


@pytest.mark.parametrize("seed", range(40))
def test_no_single_update_lowers_the_bound(seed):
    rng = np.random.default_rng(seed)
    Phi, t = data(rng.choice([1, 4, 30, 1200]), rng.choice([1, 3, 12]), seed)
    Phi[:, -1] = Phi[:, 0]
    scale = 10 ** rng.uniform(-5, 5)
    beta = Gamma(*10 ** rng.uniform(-6, 2, 2)) if seed % 2 else 3 / scale**2
    alpha = Gamma(*10 ** rng.uniform(-6, 2, 2))
    model = vr.Model(Phi * 10 ** rng.uniform(-3, 3), scale * t, alpha, beta)
    q = vr.initial_factors(model, 10 ** rng.uniform(-6, 6))
    bound = vr.lower_bound(model, q)
    for update in [vr.update_alpha, vr.update_beta, vr.update_weights] * 15:
        q = update(model, q)
        old, bound = bound, vr.lower_bound(model, q)
        assert bound >= old - 1e-9 * (1 + abs(old))


@pytest.mark.parametrize("beta", [2.3, BETA])
def test_bound_matches_sampling_away_from_the_optimum(beta):
    Phi, t = data()
    model, rng, K = vr.Model(Phi, t, ALPHA, beta), np.random.default_rng(1), 100_000
    q = replace(vr.initial_factors(model, 5.0), alpha=Gamma(2.2, 3.1))
    W, a = q.w.sample(K, rng), rng.gamma(q.alpha.a, 1 / q.alpha.b, K)
    terms = log_gamma(a, ALPHA) - log_gamma(a, q.alpha)
    b = np.full(K, vr.mean(beta))
    if isinstance(beta, Gamma):
        b = rng.gamma(q.beta.a, 1 / q.beta.b, K)
        terms += log_gamma(b, beta) - log_gamma(b, q.beta)
    terms += stats.norm.logpdf(t, W @ Phi.T, b[:, None] ** -0.5).sum(axis=1)
    terms += stats.norm.logpdf(W, 0, a[:, None] ** -0.5).sum(axis=1)
    terms -= stats.multivariate_normal.logpdf(W, q.w.m, q.w.covariance)
    assert abs(vr.lower_bound(model, q) - terms.mean()) < 4 * stats.sem(terms)

    y, variance = vr.predictive(q, Phi[:1])
    new = rng.normal(W @ Phi[0], b**-0.5)
    assert_allclose([y[0], variance[0]], [new.mean(), new.var()], rtol=0.02)


def test_bound_is_just_below_the_evidence_and_alpha_is_at_the_mode_of_its_log():
    Phi, t = data()
    result = vr.fit(vr.Model(Phi, t, ALPHA, 2.3))

    def log_joint(u):
        return log_evidence(Phi, t, np.exp(u), 2.3) + log_gamma(np.exp(u), ALPHA) + u

    u, step = np.linspace(-9, 4, 131, retstep=True)
    exact = logsumexp([log_joint(value) for value in u]) + np.log(step)
    assert result.converged and exact - 0.1 < result.bounds[-1] < exact
    assert (np.diff(result.bounds) > -1e-12).all()
    mode = minimize_scalar(lambda value: -log_joint(value)).x
    assert_allclose(vr.mean(result.q.alpha), np.exp(mode), rtol=1e-6)


def test_vague_priors_reproduce_the_evidence_approximation():
    Phi, t = data(25, 4)
    vague = Gamma(1e-12, 1e-12)
    q, best = vr.fit(vr.Model(Phi, t, vague, vague)).q, maximise_evidence(Phi, t)
    assert_allclose([vr.mean(q.alpha), vr.mean(q.beta)], [best.alpha, best.beta], rtol=1e-6)


def test_matches_scikit_learn():
    Phi, t = data(25, 4)
    q = vr.fit(vr.Model(Phi, t, ALPHA, BETA)).q
    # scikit-learn calls the noise precision alpha, and the precision of the weights lambda.
    priors = {"lambda_1": ALPHA.a, "lambda_2": ALPHA.b, "alpha_1": BETA.a, "alpha_2": BETA.b}
    other = BayesianRidge(fit_intercept=False, tol=1e-12, **priors).fit(Phi, t)
    assert_allclose(q.w.m, other.coef_, rtol=1e-6)
    assert_allclose([vr.mean(q.alpha), vr.mean(q.beta)], [other.lambda_, other.alpha_], rtol=1e-6)


def test_sharp_hyperprior_fixes_alpha():
    Phi, t = data()
    result = vr.fit(vr.Model(Phi, t, Gamma(1e7, 1e7 / 0.4), 2.3))
    assert_allclose(result.bounds[-1], log_evidence(Phi, t, 0.4, 2.3), atol=1e-5)


def test_degenerate_data_stay_finite():
    for Phi, t in [(np.zeros((0, 2)), []), (np.zeros((3, 2)), [1, 2, 3]), (np.eye(2), [0, 0])]:
        result = vr.fit(vr.Model(Phi, t, ALPHA, BETA))
        assert result.converged and np.isfinite(result.bounds).all()
    q = vr.fit(vr.Model([[1.0]], [2.0], ALPHA, Gamma(0.3, 1))).q
    assert vr.predictive(q, [[1.0]])[1] == np.inf


def test_running_out_of_sweeps_is_reported():
    result = vr.fit(vr.Model(*data(), ALPHA, 2.3), 1e4, sweeps=2)
    assert not result.converged and len(result.bounds) == 3


def test_bad_input():
    Phi, t = data()
    for arguments in [
        (Phi, t[1:], ALPHA, 1.0),
        (Phi * np.nan, t, ALPHA, 1.0),
        (Phi[:, :0], t, ALPHA, 1.0),
        (Phi, t, Gamma(0, 0), 1.0),
        (Phi, t, 2.0, 1.0),
        (Phi, t, ALPHA, -1.0),
        (Phi, t, ALPHA, (1.0, 2.0)),
        (Phi, t, ALPHA, Gamma(1, -1)),
    ]:
        with pytest.raises(ValueError):
            vr.Model(*arguments)
    model = vr.Model(Phi, t, ALPHA, 1.0)
    with pytest.raises(ValueError, match="start"):
        vr.fit(model, 0.0)
    with pytest.raises(ValueError, match="known beta"):
        vr.lower_bound(model, replace(vr.initial_factors(model), beta=BETA))
