from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import multivariate_normal

from prml.gaussian_mixture import Collapse, Mixture, e_step, em, log_likelihood, m_step, sample
from prml.incremental_em import IncrementalEM, incremental_em, lower_bound

THETA = Mixture(
    np.array([0.25, 0.45, 0.3]),
    np.array([[-2.0, 0.5], [1.0, 2.5], [2.0, -1.5]]),
    np.array([[[1.0, 0.4], [0.4, 0.7]], [[0.6, -0.3], [-0.3, 1.2]], [[1.5, 0.2], [0.2, 0.4]]]),
)
X, _ = sample(THETA, 70, np.random.default_rng(0))
START = Mixture(np.full(3, 1 / 3), THETA.mu / 2 + 0.3, np.tile(3 * np.eye(2), (3, 1, 1)))


def test_the_bound_is_9_71_summed_over_every_labelling():
    q = np.random.default_rng(1).dirichlet([1, 2, 3], 4)
    p = np.column_stack(
        [pi * multivariate_normal.pdf(X[:4], m, S) for pi, m, S in zip(*THETA, strict=True)]
    )
    expected = 0
    for Z in product(range(3), repeat=4):
        q_Z, p_XZ = q[range(4), Z].prod(), p[range(4), Z].prod()
        expected += q_Z * np.log(p_XZ / q_Z)
    assert_allclose(lower_bound(X[:4], q, THETA), expected)
    assert expected < log_likelihood(X[:4], THETA)


@pytest.mark.parametrize("pi", [THETA.pi, np.array([0.4, 0.6, 0])])
def test_the_bound_is_tight_at_the_posterior(pi):
    theta = THETA._replace(pi=pi)
    assert_allclose(lower_bound(X, e_step(X, theta), theta), log_likelihood(X, theta))


@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-60, 0), (1e60, 0), (1, 1e5)])
@pytest.mark.parametrize("pi", [START.pi, np.array([0.4, 0.6, 0]), np.array([0.4, 0.6, 1e-200])])
def test_each_visit_is_exact_and_never_lowers_the_bound(scale, shift, pi):
    data = scale * X + shift
    state = IncrementalEM(data, Mixture(pi, scale * START.mu + shift, scale**2 * START.Sigma))
    bound = lower_bound(data, state.gamma, state.theta)
    for m in np.random.default_rng(2).integers(70, size=60):
        expected = state.gamma.copy()
        expected[m] = e_step(data[[m]], state.theta)[0]
        state.visit(m)
        assert_allclose(state.gamma, expected)
        for ours, batch in zip(state.theta, m_step(data, state.gamma), strict=True):
            assert_allclose(ours, batch, rtol=1e-6)
        previous, bound = bound, lower_bound(data, state.gamma, state.theta)
        assert bound >= previous - 1e-11 * abs(previous)
    assert bound <= log_likelihood(data, state.theta)


def test_losing_a_far_point_leaves_an_accurate_variance():
    near, far = np.linspace(-1, 1, 50), 1e8 + np.linspace(-1e7, 1e7, 50)
    data = np.r_[near, far][:, None]
    start = Mixture(np.full(2, 0.5), np.array([[0], [1e8]]), np.array([[[1]], [[1e14]]]))
    state = IncrementalEM(data, start)
    state.gamma[-1] = [1, 0]
    state.gamma[:50] = [1, 0]
    state.refresh()
    for _ in range(6):
        state.visit(99)
        assert_allclose(state.theta.Sigma, m_step(data, state.gamma).Sigma, rtol=1e-9)
    assert state.theta.Sigma[0, 0, 0] < 1


def test_it_ends_where_batch_em_does_in_fewer_sweeps():
    batch = em(X, START, tolerance=1e-13)
    fit = incremental_em(X, START, np.random.default_rng(3), tolerance=1e-13)
    assert fit.converged
    assert len(fit.path) < len(batch.path)
    for ours, theirs in zip(fit.theta, batch.theta, strict=True):
        assert_allclose(ours, theirs, atol=1e-4)


def test_the_first_sweep_is_a_batch_iteration():
    fit = incremental_em(X, START, np.random.default_rng(3), max_sweeps=1)
    assert not fit.converged
    assert_allclose(fit.log_likelihood, em(X, START, max_iterations=1).log_likelihood)


def test_a_collapse_is_reported():
    data = np.r_[np.linspace(-1, 1, 20), 6][:, None]
    start = Mixture(np.full(2, 0.5), np.array([[0.0], [5.0]]), np.full((2, 1, 1), 3.0))
    with pytest.raises(Collapse):
        incremental_em(data, start, np.random.default_rng(0))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: lower_bound(X, np.ones((70, 3)), THETA), "sum to 1"),
        (lambda: lower_bound(X, np.full((70, 2), 0.5), THETA), "shape"),
        (lambda: IncrementalEM(X, START).visit(70), "between 0 and 69"),
        (lambda: IncrementalEM(X * np.nan, START), "NaN"),
        (lambda: incremental_em(X, START, np.random.default_rng(0), max_sweeps=0), "at least 1"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
