import numpy as np
import pytest
from scipy.special import expit
from sklearn.gaussian_process import GaussianProcessClassifier
from sklearn.gaussian_process.kernels import RBF

from labkit import gradient
from prml import gaussian_process as gp
from prml import gp_classification as gpc

rng = np.random.default_rng(5)
X, X_new = rng.normal(size=(40, 2)), rng.normal(size=(5, 2))
t = (rng.random(40) < expit(3 * X[:, 0])).astype(float)
theta = np.array([3.1, 4, 0.25])
k = gp.ard_kernel(theta)


def test_matches_scikit_learn():
    model = GaussianProcessClassifier(3.1 * RBF([0.5, 2]), optimizer=None).fit(X, t)
    q = gpc.posterior(k, X, t)
    assert np.isclose(q.log_likelihood, model.log_marginal_likelihood_value_)
    assert np.allclose(gpc.activation(q, X_new), model.latent_mean_and_variance(X_new), atol=1e-5)
    assert np.allclose(gpc.predict(q, X_new), model.predict_proba(X_new)[:, 1], atol=0.01)


def test_class_zero_gets_well_below_a_half_unlike_squashed_regression():
    x = np.r_[np.linspace(-3, -1, 10), np.linspace(1, 3, 10)][:, None]
    labels, kernel = np.repeat([0, 1], 10), gp.ard_kernel([9, 1])
    p = gpc.predict(gpc.posterior(kernel, x, labels), x)
    assert p[:10].max() < 0.25
    assert p[10:].min() > 0.75
    assert expit(gp.predict(kernel, x, labels, 25, x)[0]).min() > 0.49


def test_gradient_and_learning():
    def value(p):
        return gpc.posterior(gp.ard_kernel(p), X, t, 0.1).log_likelihood

    slopes = gpc.log_likelihood_gradient(gpc.posterior(k, X, t, 0.1), gp.ARD.derivatives(theta, X))
    assert np.allclose(slopes, gradient(value, theta), rtol=1e-4)
    assert value(gpc.learn(gp.ARD, X, t, theta, 0.1)) > value(theta) + 1


@pytest.mark.parametrize("p", [[1e8, 1, 1], [1e-12, 1, 1], [1e4, 0, 0], [1e5, 1e6, 1e6], [0, 1, 1]])
def test_mode_at_extreme_settings(p):
    q = gpc.posterior(gp.ard_kernel(p), X, t)
    assert np.allclose(q.b, t - expit(q.a), atol=1e-5)
    flipped = gpc.posterior(gp.ard_kernel(p), X, 1 - t)
    assert np.allclose(gpc.predict(q, X_new) + gpc.predict(flipped, X_new), 1)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((k, X, 2 * t - 1), "zeros and ones"),
        ((k, X, t[1:]), "shape"),
        ((k, X, t, -1), "nu"),
        ((lambda A, B: -k(A, B), X, t), "definite"),
    ],
)
def test_bad_input(args, message):
    with pytest.raises(ValueError, match=message):
        gpc.posterior(*args)
