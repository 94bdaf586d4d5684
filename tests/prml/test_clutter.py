from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.special import entr, logsumexp, softmax

from labkit import gradient, hessian
from prml import clutter
from prml.clutter import Clutter

MODEL = Clutter(w=0.35, a=7.0, b=2.6)
X = MODEL.sample([1.2, -0.8], 7, np.random.default_rng(4))
TWENTY = Clutter().sample([2], 20, np.random.default_rng(2))


def enumerated(model, X):
    """ln p(D), mean and average variance, from all 2^N ways to label the points."""
    logs, means, variances = [], [], []
    for z in map(np.array, product([False, True], repeat=len(X))):
        k = z.sum()
        log = k * np.log1p(-model.w) + (len(X) - k) * np.log(model.w)
        log += stats.norm.logpdf(X[~z], scale=np.sqrt(model.a)).sum()
        if k:
            log += stats.multivariate_normal.logpdf(X[z].T, cov=np.eye(k) + model.b).sum()
        logs.append(log)
        variances.append(1 / (k + 1 / model.b))
        means.append(variances[-1] * X[z].sum(axis=0))
    p = softmax(logs)
    m = p @ means
    return logsumexp(logs), m, p @ (variances + np.mean((means - m) ** 2, axis=1))


def assert_same(found, expected, rtol=1e-7):
    assert_allclose(np.hstack(found), np.hstack(expected), rtol=rtol)


@pytest.mark.parametrize(
    "model", [MODEL, Clutter(), Clutter(0.99, 0.1, 1e-6), Clutter(0.01, 50, 1e4)]
)
def test_quadrature_matches_enumeration(model):
    assert_same(clutter.quadrature(model, X[:, :1]), enumerated(model, X[:, :1]))


def test_samples_have_the_moments_of_the_mixture():
    x = MODEL.sample([1.2], 200_000, np.random.default_rng(0))
    assert_allclose([x.mean(), np.mean(x**2)], [0.65 * 1.2, 0.65 * 2.44 + 0.35 * 7], rtol=0.02)


def test_ep_is_exact_for_one_point():
    assert_same(clutter.fit_ep(MODEL, X[:1]).q, enumerated(MODEL, X[:1]))


def test_ep_is_close_in_two_dimensions():
    q, exact = clutter.fit_ep(MODEL, X).q, enumerated(MODEL, X)
    assert_same(q[:2], exact[:2], rtol=2e-3)
    assert_allclose(q.v, exact[2], rtol=0.05)


def test_ep_beats_laplace_which_beats_the_bound():
    model = Clutter()
    exact = np.hstack(clutter.quadrature(model, TWENTY))
    fits = [
        clutter.fit_ep(model, TWENTY).q,
        clutter.fit_laplace(model, TWENTY),
        clutter.fit_variational(model, TWENTY)[-1],
    ]
    ep, laplace, variational = (np.abs(np.hstack(q) - exact) for q in fits)
    assert (ep < 1e-3).all()
    assert (10 * ep < laplace).all()
    assert laplace[0] < variational[0]


def test_order_and_damping_change_the_path_but_not_this_fixed_point():
    fit, other = (
        clutter.fit_ep(Clutter(), TWENTY),
        clutter.fit_ep(Clutter(), TWENTY[::-1], step=0.5),
    )
    assert fit.converged and other.converged
    assert any(factor.tau < 0 for factor in fit.factors)
    assert_same(fit.q, other.q, rtol=1e-6)


def test_skipped_updates_are_not_convergence():
    fit = clutter.fit_ep(Clutter(), Clutter().sample([2], 20, np.random.default_rng(12)), sweeps=40)
    assert fit.skipped and not fit.converged
    assert np.isfinite(np.hstack(fit.q)).all()


def test_damping_breaks_a_cycle():
    data = [[-4.2], [-3.8], [0.0], [2.0], [3.0]]
    assert not clutter.fit_ep(Clutter(), data, sweeps=500).converged
    assert clutter.fit_ep(Clutter(), data, sweeps=500, step=0.3).converged


def test_laplace_matches_finite_differences():
    def log_f(theta):
        signal = stats.multivariate_normal.pdf(X, theta)
        background = stats.multivariate_normal.pdf(X, cov=7 * np.eye(2))
        prior = stats.multivariate_normal.logpdf(theta, cov=2.6 * np.eye(2))
        return prior + np.log(0.65 * signal + 0.35 * background).sum()

    fit = clutter.fit_laplace(MODEL, X)
    S = np.linalg.inv(-hessian(log_f, fit.m))
    assert_allclose(gradient(log_f, fit.m), 0, atol=1e-7)
    assert_allclose(fit.v, np.trace(S) / 2, rtol=1e-6)
    assert_allclose(fit.log_Z, log_f(fit.m) + np.linalg.slogdet(2 * np.pi * S)[1] / 2)


def test_the_bound_matches_its_definition():
    r, m, v = np.linspace(0, 1, 7), np.array([0.3, -0.5]), 0.7
    # The integrand is quadratic, so averaging over the corners m +- sqrt(v) is exact.
    corners = m + np.sqrt(v) * np.array(list(product([-1, 1], repeat=2)))
    signal = np.mean([stats.multivariate_normal.logpdf(X, theta) for theta in corners], axis=0)
    background = stats.multivariate_normal.logpdf(X, cov=7 * np.eye(2))
    bound = r @ (np.log(0.65) + signal) + (1 - r) @ (np.log(0.35) + background)
    bound += stats.multivariate_normal.logpdf(corners, cov=2.6 * np.eye(2)).mean()
    bound += np.sum(entr(r) + entr(1 - r)) + stats.multivariate_normal.entropy(m, v)
    assert_allclose(clutter.lower_bound(MODEL, X, r, m, v), bound)


@pytest.mark.parametrize("seed", range(40))
def test_the_bound_never_falls_and_stays_below_the_evidence(seed):
    rng = np.random.default_rng(seed)
    model = Clutter(rng.uniform(0.01, 0.99), 10 ** rng.uniform(-2, 4), 10 ** rng.uniform(-3, 5))
    N, D = rng.choice([1, 2, 5, 2000]), rng.choice([1, 3, 20])
    data = model.sample(rng.normal(0, np.sqrt(model.b), D), N, rng)
    start = None if seed % 2 else (rng.normal(size=D), 10 ** rng.uniform(-3, 3))
    bounds = np.array([q.log_Z for q in clutter.fit_variational(model, data, start, sweeps=15)])
    round_off = 1e-10 * np.abs(bounds).max()
    assert (np.diff(bounds) >= -round_off).all()
    if N <= 5:
        assert bounds[-1] <= enumerated(model, data)[0] + round_off


def test_the_variational_fit_is_a_stationary_point_of_the_bound():
    _, m, v = clutter.fit_variational(MODEL, X, sweeps=200)[-1]

    def after_updating_r(u):
        return clutter.fit_variational(MODEL, X, (u[:2], u[2]), sweeps=1)[0].log_Z

    assert_allclose(gradient(after_updating_r, np.r_[m, v]), 0, atol=1e-6)


def test_a_remote_signal_does_not_underflow():
    model, data = Clutter(b=1e8), np.array([[1e4], [0.3], [1e4 + 1], [-2.0]])
    fits = [clutter.fit_ep(model, data).q, clutter.fit_laplace(model, data)]
    for q in [*fits, clutter.fit_variational(model, data)[-1]]:
        assert_same(q, enumerated(model, data), rtol=1e-6)


def test_many_points():
    data = Clutter().sample([2], 600, np.random.default_rng(1))
    fit = clutter.fit_ep(Clutter(), data)
    assert fit.converged
    assert_same(fit.q, clutter.quadrature(Clutter(), data), rtol=1e-5)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Clutter(w=1), "between"),
        (lambda: Clutter(w=np.nan), "between"),
        (lambda: Clutter(a=0), "positive"),
        (lambda: clutter.fit_ep(MODEL, [1.0, 2.0]), "shape"),
        (lambda: clutter.fit_laplace(MODEL, np.zeros((0, 1))), "empty"),
        (lambda: clutter.fit_variational(MODEL, [[np.inf]]), "NaN"),
        (lambda: clutter.fit_variational(MODEL, X, ([0], 1)), "shape"),
        (lambda: clutter.fit_variational(MODEL, X, sweeps=0), "sweeps"),
        (lambda: clutter.lower_bound(MODEL, X, np.full(7, 2), [0, 0], 1), "probabilities"),
        (lambda: clutter.quadrature(MODEL, X), "shape"),
        (lambda: clutter.quadrature(Clutter(b=1e20), [[1.0]]), "too large"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
