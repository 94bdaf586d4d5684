import numpy as np
import pytest
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, WhiteKernel

from labkit import gradient
from prml import gaussian_process as gp
from prml import kernels

rng = np.random.default_rng(4)
X, X_new = rng.normal(size=(40, 2)), rng.normal(size=(5, 2))
t = np.sin(2 * X[:, 0]) + rng.normal(0, 0.2, 40)
k = gp.ard_kernel([1.7, 4, 0.25])


def test_matches_scikit_learn():
    kernel = 1.7 * RBF([0.5, 2]) + WhiteKernel(1 / 9)
    model = GaussianProcessRegressor(kernel, alpha=0, optimizer=None).fit(X, t)
    m, S = model.predict(X_new, return_cov=True)
    assert np.allclose(gp.predict(k, X, t, 9, X_new), [m, np.diag(S)])
    joint = gp.predict_joint(k, X, t, 9, X_new)
    assert np.allclose(joint.mu, m)
    assert np.allclose(joint.Sigma, S)
    assert np.isclose(gp.log_likelihood(k, X, t, 9), model.log_marginal_likelihood_value_)


@pytest.mark.parametrize(
    ("family", "p"), [(gp.ARD, [1.7, 4, 0.3, 9]), (gp.STANDARD, [1.7, 4, 0.3, 0.6, 9])]
)
def test_gradient(family, p):
    slopes = gradient(lambda p: gp.log_likelihood(family.kernel(p[:-1]), X, t, p[-1]), p)
    assert np.allclose(gp.log_likelihood_gradient(family, X, t, p[:-1], p[-1]), slopes)


def test_learning_finds_the_noise_and_the_irrelevant_input():
    fit = gp.learn(gp.ARD, X, t, [1, 1, 1], 5)
    assert fit.theta[2] < fit.theta[1] / 50
    assert 0.13 < fit.beta**-0.5 < 0.27
    assert abs(gp.log_likelihood_gradient(gp.ARD, X, t, fit.theta, fit.beta)[:2]).max() < 1e-2


def test_noise_free_targets_and_switched_off_terms():
    fit = gp.learn(gp.STANDARD, X, X[:, 0] ** 2, [1, 1, 0, 0], 10)
    assert fit.beta > 1e4
    assert not fit.theta[2:].any()


def test_singular_prior():
    Y = gp.sample_prior(kernels.linear(), X_new, 40_000, np.random.default_rng(0))
    assert np.allclose(np.cov(Y.T), X_new @ X_new.T, atol=0.15)


def test_repeated_inputs_with_almost_no_noise():
    m, sigma2 = gp.predict(k, np.tile(X_new, (2, 1)), np.tile(t[:5], 2), 1e12, X_new)
    assert np.allclose(m, t[:5])
    assert (sigma2 >= 1e-12).all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: gp.predict(k, X, t, 0, X_new), "beta"),
        (lambda: gp.predict(k, X, t[1:], 1, X_new), "shape"),
        (lambda: gp.predict(k, X[:0], t[:0], 1, X_new), "empty"),
        (lambda: gp.learn(gp.ARD, X, t, [1, 1], 1), "shape"),
        (lambda: gp.standard_kernel([1, -1, 0, 0]), "negative"),
        (lambda: gp.sample_prior(lambda A, B: -k(A, B), X, 1, rng), "semidefinite"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
