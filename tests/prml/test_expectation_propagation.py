from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from prml import expectation_propagation as ep

PRIOR = ep.gaussian([0.4, -1.1], 2.7)
X = np.random.default_rng(5).normal(0.8, 1.5, (6, 2))


def gaussian_tilt(x, m, v, noise=1.9):
    log_Z = stats.multivariate_normal.logpdf(x, m, v + noise)
    return ep.Moments(log_Z, m + v / (v + noise) * (x - m), v * noise / (v + noise))


def interval_tilt(lower, upper, m, v):
    limits = (np.array([lower, upper]) - m) / np.sqrt(v)
    mean, variance = stats.truncnorm.stats(*limits, loc=m[0], scale=np.sqrt(v))
    return ep.Moments(np.log(np.diff(stats.norm.cdf(limits))[0]), np.array([mean]), variance)


STEPS = [partial(interval_tilt, 0, np.inf), partial(interval_tilt, -np.inf, 1.5)]


def enumerated(factors):
    size = 1 + max(max(variables) for variables, _ in factors)
    operands = [item for variables, f in factors for item in (f, list(variables))]
    sums = [np.einsum(*operands, [k]) for k in range(size)]
    return [total / total.sum() for total in sums]


def random_tree(rng):
    """Factors of one to three variables, each sharing one variable with those before it."""
    sizes, factors = [3], []
    for _ in range(6):
        fresh = rng.integers(3)
        variables = rng.permutation([rng.integers(len(sizes)), *(len(sizes) + np.arange(fresh))])
        sizes += list(rng.integers(2, 4, fresh))
        factors.append((variables, rng.gamma(1, size=[sizes[k] for k in variables])))
    return [factors[j] for j in rng.permutation(6)]


def test_factors_multiply_divide_and_integrate():
    other = ep.gaussian([1.3, 0.2], 0.6, log_Z=-0.7)
    expected = stats.multivariate_normal.logpdf(X, [1.3, 0.2], 0.6) - 0.7
    assert_allclose(other.log(X), expected)
    assert_allclose((PRIOR / other).log(X), PRIOR.log(X) - expected)
    overlap = stats.multivariate_normal.logpdf([1.3, 0.2], [0.4, -1.1], 3.3) - 0.7
    assert_allclose((PRIOR * other).moments().log_Z, overlap)


@pytest.mark.parametrize("step", [1, 0.4])
def test_gaussian_factors_give_the_exact_posterior_and_evidence(step):
    fit = ep.propagate(PRIOR, [partial(gaussian_tilt, x) for x in X], step=step)
    v = 1 / (1 / 2.7 + 6 / 1.9)
    log_Z = stats.multivariate_normal.logpdf((X - [0.4, -1.1]).T, cov=1.9 * np.eye(6) + 2.7).sum()
    assert fit.converged
    assert step < 1 or len(fit.history) == 2
    assert_allclose(fit.q.m, v * (PRIOR.h + X.sum(axis=0) / 1.9), rtol=1e-6)
    assert_allclose([fit.q.v, fit.q.log_Z], [v, log_Z], rtol=1e-6)


def test_at_a_fixed_point_every_tilted_distribution_has_the_moments_of_q():
    prior = ep.gaussian([0], 1)
    fit = ep.propagate(prior, STEPS)
    assert fit.converged
    for tilt, other in zip(STEPS, fit.factors[::-1], strict=True):
        log_mass, m, v = (prior * other).moments()
        log_Z, m, v = tilt(m, v)
        assert_allclose([log_mass + log_Z, m[0], v], [fit.q.log_Z, fit.q.m[0], fit.q.v], rtol=1e-6)


def test_an_improper_cavity_is_refused():
    assert ep.refine(PRIOR, ep.gaussian([0, 0], 1), partial(gaussian_tilt, X[0])) is None


def test_no_factors_leave_the_prior():
    assert_allclose(ep.propagate(PRIOR, []).q.v, 2.7)


@pytest.mark.parametrize("seed", range(8))
def test_a_tree_is_exact(seed):
    factors = random_tree(np.random.default_rng(seed))
    fit = ep.propagate_on_graph(factors)
    assert fit.converged
    for q, p in zip(fit.marginals, enumerated(factors), strict=True):
        assert_allclose(q, p)


def test_a_message_is_the_tilted_marginal_divided_by_the_cavity():
    rng = np.random.default_rng(1)
    f, cavity = rng.random((2, 3, 4)), [rng.random(size) for size in (2, 3, 4)]
    marginals = enumerated([((0, 1, 2), f), *(((k,), c) for k, c in enumerate(cavity))])
    found = ep.messages(np.log(f), [np.log(c) for c in cavity])
    for log_mu, p, c in zip(found, marginals, cavity, strict=True):
        assert_allclose(np.exp(log_mu), (p / c) / (p / c).sum())


def test_a_loop_gives_the_product_of_two_leading_eigenvectors():
    A, B, C = np.random.default_rng(2).gamma(1, size=(3, 3, 3))
    fit = ep.propagate_on_graph([((0, 1), A), ((1, 2), B), ((2, 0), C)])
    values, vectors = np.linalg.eig(A @ B @ C)
    k = np.argmax(values.real)
    assert fit.converged
    assert_allclose(fit.marginals[0], (vectors[:, k] * np.linalg.inv(vectors)[k]).real)


def test_zeros_and_extreme_tables():
    copy = np.eye(2)
    factors = [((0, 1), 1e300 * copy), ((1, 2), copy), ((0,), [1, 1e-200]), ((2,), [1e-200, 3])]
    assert_allclose(ep.propagate_on_graph(factors).marginals[1], [0.25, 0.75])
    assert_allclose(ep.propagate_on_graph([((0, 1), copy), ((0,), [0, 2])]).marginals[1], [0, 1])
    assert not ep.propagate_on_graph(factors, sweeps=2).converged


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ep.gaussian([0], -1), "positive"),
        (lambda: ep.gaussian([np.nan], 1), "NaN"),
        (lambda: (PRIOR / PRIOR).moments(), "normalised"),
        (lambda: ep.propagate(PRIOR, [], sweeps=0), "sweeps"),
        (lambda: ep.propagate(PRIOR, [], tol=np.nan), "tol"),
        (lambda: ep.propagate(PRIOR, STEPS, step=0), "step"),
        (lambda: ep.propagate(PRIOR, [lambda m, v: ep.Moments(0, m, -v)]), "positive"),
        (lambda: ep.propagate(PRIOR, [lambda m, v: ep.Moments(0, m[:1], v)]), "shape"),
        (lambda: ep.propagate_on_graph([]), "numbered"),
        (lambda: ep.propagate_on_graph([((1,), [1, 2])]), "numbered"),
        (lambda: ep.propagate_on_graph([((0, 0), np.eye(2))]), "distinct"),
        (lambda: ep.propagate_on_graph([((0,), [1, -2])]), "non-negative"),
        (lambda: ep.propagate_on_graph([((0,), [1, 2]), ((0,), [1, 2, 3])]), "states"),
        (lambda: ep.propagate_on_graph([((0,), [1, 0]), ((0,), [0, 1])]), "contradict"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
