import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.mixture import GaussianMixture

from labkit import gradient, random_covariance
from labkit.data import old_faithful
from prml import gaussian_mixture as gm

X = old_faithful()


def start(K, seed=0, **options):
    return gm.from_kmeans(X, K, np.random.default_rng(seed), **options)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("shared", [False, True])
def test_iterations_match_scikit_learn(shared):
    theta = start(3, shared=shared)
    theirs = GaussianMixture(
        3,
        covariance_type="tied" if shared else "full",
        reg_covar=0,
        tol=0,
        max_iter=7,
        weights_init=theta.pi,
        means_init=theta.mu,
        precisions_init=np.linalg.inv(theta.Sigma[0] if shared else theta.Sigma),
    ).fit(X)
    ours = gm.em(X, theta, shared=shared, tolerance=0, max_iterations=7)
    assert not ours.converged and len(ours.path) == 8
    assert_allclose(ours.theta.pi, theirs.weights_)
    assert_allclose(ours.theta.mu, theirs.means_)
    assert_allclose(ours.theta.Sigma, np.broadcast_to(theirs.covariances_, (3, 2, 2)))
    assert_allclose(ours.log_likelihood[-1], len(X) * theirs.score(X))
    assert_allclose(gm.e_step(X, ours.theta), theirs.predict_proba(X), atol=1e-10)


@pytest.mark.parametrize("K", [1, 2, 3, 6])
@pytest.mark.parametrize("options", [{}, {"shared": True}, {"floor": 0.2}])
def test_the_likelihood_never_falls(K, options):
    gamma = np.random.default_rng(K).dirichlet(np.full(K, 0.1), len(X))
    for theta in start(K, **options), gm.m_step(X, gamma, **options):
        fit = gm.em(X, theta, tolerance=0, max_iterations=40, **options)
        assert np.diff(fit.log_likelihood).min() > -1e-9
        assert np.linalg.eigvalsh(fit.theta.Sigma).min() > options.get("floor", 0) - 1e-12


def test_old_faithful_ends_at_a_stationary_point():
    fit = gm.em(X, start(2), tolerance=1e-14)
    assert fit.converged
    assert_allclose(fit.log_likelihood[-1], -1130.264, atol=1e-3)
    slope = gradient(lambda mu: gm.log_likelihood(X, fit.theta._replace(mu=mu)), fit.theta.mu)
    assert_allclose(slope, 0, atol=1e-4)


def test_a_change_of_units_changes_nothing():
    theta, scale = start(2), np.array([1e-9, 1e9])
    scaled = gm.Mixture(theta.pi, theta.mu * scale, theta.Sigma * np.outer(scale, scale))
    assert_allclose(gm.em(X * scale, scaled).theta.mu / scale, gm.em(X, theta).theta.mu)


def test_an_outlier_collapses_a_component_unless_there_is_a_floor():
    Y = np.vstack([X, [9.0, 150.0]])
    theta = gm.Mixture(np.array([0.9, 0.1]), Y[[0, -1]], np.array([np.cov(X.T), np.eye(2)]))
    with pytest.raises(gm.Collapse, match="component 1"):
        gm.em(Y, theta)
    assert_allclose(gm.em(Y, theta, floor=0.01).theta.Sigma[1], 0.01 * np.eye(2), atol=1e-12)
    on_a_line = np.outer(np.linspace(0, 1, 9), [0.3, 0.7])
    with pytest.raises(gm.Collapse):
        gm.m_step(on_a_line, np.ones((9, 1)))


def test_a_component_far_from_the_data_is_switched_off():
    theta = start(2)
    fit = gm.em(X, theta._replace(mu=theta.mu + np.array([[0], [1e6]])))
    assert_allclose(fit.theta.pi, [1, 0])
    assert_allclose(fit.theta.Sigma[0], np.cov(X.T, bias=True))


def test_samples_have_the_parameters_that_drew_them():
    rng = np.random.default_rng(0)
    Sigma = np.array([random_covariance(3, rng) for _ in range(2)])
    theta = gm.Mixture(np.array([0.3, 0.7]), rng.normal(size=(2, 3)), Sigma)
    Y, labels = gm.sample(theta, 60_000, rng)
    for found, true in zip(gm.m_step(Y, np.eye(2)[labels]), theta, strict=True):
        assert_allclose(found, true, atol=0.06)


@pytest.mark.parametrize(
    "call",
    [
        lambda: gm.m_step(X, np.ones((272, 2))),
        lambda: gm.m_step(X, np.tile([-1, 2], (272, 1))),
        lambda: gm.m_step(X, np.ones((3, 1))),
        lambda: gm.m_step(X, np.ones((272, 1)), floor=-1),
        lambda: gm.m_step(np.empty((0, 2)), np.empty((0, 1))),
        lambda: gm.em(X[:, :1], start(2)),
        lambda: gm.em(X, start(2), tolerance=np.nan),
        lambda: gm.sample(start(2)._replace(pi=np.ones(2)), 3, np.random.default_rng(0)),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
