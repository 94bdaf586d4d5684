from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.special import logsumexp
from sklearn.mixture import BayesianGaussianMixture

from labkit import random_covariance
from labkit.data import old_faithful
from prml import variational_mixture as vm
from prml.conjugate_cubature import dirichlet_rule, gaussian_wishart_rule
from prml.gaussian_priors import GaussianWishart, update_gaussian_wishart

FAITHFUL = stats.zscore(old_faithful())
SPARSE = vm.Prior(1e-3, 1, np.zeros(2), np.eye(2), 2)


def problem(seed=0, N=7, K=4, D=3):
    rng = np.random.default_rng(seed)
    prior = vm.Prior(1.6, 0.7, rng.normal(size=D), random_covariance(D, rng), D + 2.4)
    return rng.normal(0.4, 1.3, (N, D)), rng.dirichlet(np.ones(K), N), prior


def start(X, K, seed=0):
    return vm.random_start(X, K, np.random.default_rng(seed))


def assert_no_step_lowers_the_bound(X, r, prior, sweeps):
    bounds = []
    for _ in range(sweeps):
        q = vm.update_parameters(X, r, prior)
        bounds.append(vm.lower_bound(X, r, q, prior))
        assert_allclose(vm.bound_after_m_step(X, r, prior), bounds[-1], rtol=1e-7)
        r = vm.responsibilities(X, q)
        bounds.append(vm.lower_bound(X, r, q, prior))
    assert all(np.isfinite(a).all() for a in (bounds, r, *q, vm.log_predictive(X, q)))
    assert np.diff(bounds).min() > -1e-10 * (np.abs(bounds).max() + len(X))
    return r, q


def test_a_fit_matches_scikit_learn():
    prior = vm.Prior(0.8, 0.3, np.array([0.2, -0.1]), np.array([[1.5, -0.6], [-0.6, 0.9]]), 3.5)
    reference = BayesianGaussianMixture(
        n_components=2,
        weight_concentration_prior_type="dirichlet_distribution",
        weight_concentration_prior=prior.alpha_0,
        mean_precision_prior=prior.beta_0,
        mean_prior=prior.m_0,
        covariance_prior=np.linalg.inv(prior.W_0),
        degrees_of_freedom_prior=prior.nu_0,
        init_params="random_from_data",
        reg_covar=0,
        tol=1e-12,
        max_iter=1000,
        random_state=0,
    ).fit(FAITHFUL)
    r, q, _, converged = vm.fit(FAITHFUL, start(FAITHFUL, 2), prior, tol=1e-11)
    ours, theirs = np.argsort(q.alpha), np.argsort(reference.weights_)
    assert converged
    assert_allclose(q.weights[ours], reference.weights_[theirs], rtol=1e-6)
    assert_allclose(q.m[ours], reference.means_[theirs], rtol=1e-6)
    assert_allclose(q.nu[ours], reference.degrees_of_freedom_[theirs], rtol=1e-6)
    assert_allclose(q.covariances[ours], reference.covariances_[theirs], rtol=1e-5)
    assert_allclose(r[:, ours], reference.predict_proba(FAITHFUL)[:, theirs], atol=1e-5)


def test_known_labels_give_the_conjugate_posterior():
    X, _, prior = problem()
    labels = np.array([0, 1, 0, 0, 2, 1, 0])
    q = vm.update_parameters(X, np.eye(4)[labels], prior)
    component = GaussianWishart(prior.m_0, prior.beta_0, prior.W_0, prior.nu_0)
    for k in range(4):
        exact = update_gaussian_wishart(component, X[labels == k])
        for ours, theirs in zip((q.m, q.beta, q.W, q.nu), exact, strict=True):
            assert_allclose(ours[k], theirs)


def test_nu_has_no_added_one():
    X, r, prior = problem()
    q = vm.update_parameters(X, r, prior)
    assert_allclose(q.nu, prior.nu_0 + r.sum(axis=0))
    best = vm.lower_bound(X, r, q, prior)
    for shift in (1, 0.01, -0.01):
        assert vm.lower_bound(X, r, q._replace(nu=q.nu + shift), prior) < best


def test_no_data_returns_the_prior_with_its_full_W():
    X, r, prior = problem()
    q = vm.update_parameters(X[:0], r[:0], prior)
    for ours, theirs in zip(q, prior, strict=True):
        assert_allclose(ours[2], theirs)
    assert abs(vm.lower_bound(X[:0], r[:0], q, prior)) < 1e-10


def test_the_fit_follows_a_change_of_coordinates():
    """This fails if any matrix, W_0 among them, is cut to its diagonal."""
    X, r, prior = problem()
    A = np.random.default_rng(1).normal(size=(3, 3))
    B = np.linalg.inv(A)
    moved = prior._replace(m_0=A @ prior.m_0 + 5, W_0=B.T @ prior.W_0 @ B)
    first, second = (vm.fit(Y, r, p, most=8, tol=0) for Y, p in [(X, prior), (X @ A.T + 5, moved)])
    assert_allclose(second.r, first.r, atol=1e-9)
    assert_allclose(second.bounds, first.bounds - len(X) * np.linalg.slogdet(A)[1])


def test_each_term_matches_quadrature_away_from_the_optimum():
    X, r, prior = problem(K=3, D=2)
    q = vm.update_parameters(*problem(5, N=9, K=3, D=2))
    w, pi = dirichlet_rule(q.alpha)
    terms = np.zeros(7)
    terms[1] = w @ np.log(pi) @ r.sum(axis=0)
    terms[2] = w @ stats.dirichlet.logpdf(pi.T, np.full(3, prior.alpha_0))
    terms[4] = -stats.entropy(r, axis=1).sum()
    terms[5] = -stats.dirichlet.entropy(q.alpha)
    normal = stats.multivariate_normal.logpdf
    for k in range(3):
        rule = gaussian_wishart_rule(q.m[k], q.beta[k], q.W[k], q.nu[k])
        for weight, mu, Lambda in zip(*rule, strict=True):
            Sigma = np.linalg.inv(Lambda)
            terms[0] += weight * normal(X[:, None] - mu, cov=Sigma).mean(axis=1) @ r[:, k]
            for i, (_, beta, m, W, nu) in [(3, prior), (6, [a[k] for a in q])]:
                log_wishart = stats.wishart.logpdf(Lambda, nu, W)
                terms[i] += weight * (normal(mu, m, Sigma / beta).mean() + log_wishart)
    assert_allclose(vm.bound_terms(X, r, q, prior), terms, rtol=1e-5)
    assert_allclose(vm.lower_bound(X, r, q, prior), terms[:4].sum() - terms[4:].sum(), rtol=1e-5)


def test_the_bound_is_under_the_evidence_and_the_predictive_is_exact_for_one_component():
    X, r, prior = problem(N=6, K=2)
    joint = [vm.bound_after_m_step(X, np.eye(2)[list(z)], prior) for z in product((0, 1), repeat=6)]
    assert vm.fit(X, r, prior).bounds[-1] < logsumexp(joint)
    one = np.ones((6, 1))
    steps = [
        vm.log_predictive(X[n : n + 1], vm.update_parameters(X[:n], one[:n], prior))
        for n in range(6)
    ]
    assert_allclose(vm.bound_after_m_step(X, one, prior), np.sum(steps))


def test_the_predictive_matches_sampling():
    X, r, prior = problem(K=2)
    q, rng = vm.update_parameters(X, r, prior), np.random.default_rng(2)
    x, S = q.m.mean(axis=0) + 0.3, 20_000
    pi, density = rng.dirichlet(q.alpha, S), np.zeros(S)
    for k in range(2):
        C = np.linalg.cholesky(stats.wishart.rvs(q.nu[k], q.W[k], S, rng))
        y = (x - q.m[k]) @ C - rng.normal(size=(S, 3)) / np.sqrt(q.beta[k])
        density += pi[:, k] * stats.norm.pdf(y).prod(axis=1) * np.linalg.det(C)
    error = density.std() / np.sqrt(S)
    assert abs(np.exp(vm.log_predictive([x], q)[0]) - density.mean()) < 4 * error
    assert error < 0.02 * density.mean()
    assert np.isfinite(vm.log_predictive([[1e100, 0, 0]], q)).all()


@pytest.mark.parametrize("seed", range(30))
def test_no_step_lowers_the_bound(seed):
    rng = np.random.default_rng(seed)
    N, K, D = rng.choice([1, 3, 40, 500]), rng.integers(1, 7), rng.integers(1, 5)
    scale = 10 ** rng.uniform(-6, 6)
    X = scale * (rng.normal(size=(N, D)) + 4 * rng.integers(0, 3, (N, 1)))
    alpha_0, beta_0, extra = 10 ** rng.uniform(-3, 2, 3)
    W_0 = random_covariance(D, rng) / scale**2
    prior = vm.Prior(alpha_0, beta_0, scale * rng.normal(size=D), W_0, D - 1 + extra)
    assert_no_step_lowers_the_bound(X, rng.dirichlet(np.ones(K), N), prior, 12)


@pytest.mark.parametrize("seed", range(3))
def test_old_faithful_keeps_two_of_six_components(seed):
    r, q = assert_no_step_lowers_the_bound(FAITHFUL, start(FAITHFUL, 6, seed), SPARSE, 70)
    assert_allclose(np.sort(r.sum(axis=0)), [0, 0, 0, 0, 97.14, 174.86], atol=0.01)
    assert_allclose(q.weights.min(), 1e-3 / (6e-3 + 272))


@pytest.mark.parametrize("alpha_0", [1e-3, 1e-100])
def test_an_emptied_component_stays_finite(alpha_0):
    prior = vm.Prior(alpha_0, 1e-3, np.zeros(2), np.eye(2) / 30, 300)
    r, q = assert_no_step_lowers_the_bound(FAITHFUL, start(FAITHFUL, 6), prior, 80)
    empty = r.sum(axis=0) == 0
    assert empty.any()
    assert_allclose(q.W[empty][0], prior.W_0, atol=1e-15)


@pytest.mark.parametrize("N", [1200, 20_000])
def test_many_points_do_not_overflow(N):
    X = np.resize(FAITHFUL, (N, 2))
    assert_no_step_lowers_the_bound(X, start(X, 3), SPARSE, 5)


def test_identical_points_and_a_distant_one():
    X = np.vstack([np.ones((20, 2)), [[3e4, -1e4]]])
    _, q = assert_no_step_lowers_the_bound(X, start(X, 21), SPARSE, 5)
    assert np.linalg.eigvalsh(q.W).max() <= 1 + 1e-9  # never sharper than W_0
    assert_allclose(vm.responsibilities([[1e9, 1e9]], q).sum(), 1)


def test_point_weights_prune_and_never_lower_their_bound():
    pi, (r, _, bounds, converged) = vm.fit_point_weights(FAITHFUL, start(FAITHFUL, 6), SPARSE)
    assert converged and np.diff(bounds).min() > -1e-9
    assert_allclose(np.sort(pi), [0, 0, 0, 0, 0.357, 0.643], atol=1e-3)
    assert_allclose(pi, r.mean(axis=0))
    one = np.ones((272, 1))
    alone = vm.fit_point_weights(FAITHFUL, np.hstack([one, 0 * one]), SPARSE)[1].bounds[-1]
    assert_allclose(alone, vm.bound_after_m_step(FAITHFUL, one, SPARSE))


def test_running_out_of_sweeps_is_reported():
    result = vm.fit(FAITHFUL, start(FAITHFUL, 6), SPARSE, most=3)
    assert not result.converged and len(result.bounds) == 3
    assert_allclose(result.bounds[-1], vm.lower_bound(FAITHFUL, result.r, result.q, SPARSE))


@pytest.mark.parametrize(
    "change",
    [
        {"alpha_0": 0},
        {"beta_0": -1},
        {"nu_0": 2},
        {"nu_0": np.nan},
        {"m_0": np.zeros(2)},
        {"W_0": -np.eye(3)},
        {"W_0": np.tri(3)},
    ],
)
def test_bad_prior(change):
    X, r, prior = problem()
    with pytest.raises(ValueError):
        vm.fit(X, r, prior._replace(**change))


def test_bad_input():
    X, r, prior = problem()
    q = vm.update_parameters(X, r, prior)
    for call in [
        lambda: vm.fit(X * np.nan, r, prior),
        lambda: vm.fit(X, 2 * r, prior),
        lambda: vm.fit(X, r[1:], prior),
        lambda: vm.fit(X, r, prior, most=0),
        lambda: vm.fit(X, r, prior, tol=np.nan),
        lambda: vm.fit_point_weights(X[:0], r[:0], prior),
        lambda: vm.lower_bound(X, np.ones((7, 1)), q, prior),
        lambda: vm.divergences(q, SPARSE),
        lambda: vm.responsibilities(X[:, :2], q),
        lambda: vm.responsibilities(X, q._replace(nu=np.ones(4))),
        lambda: vm.log_predictive(X, q._replace(W=-q.W)),
        lambda: start(X, 8),
    ]:
        with pytest.raises(ValueError):
            call()
