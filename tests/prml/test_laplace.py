import numpy as np
import pytest
from scipy.optimize import rosen, rosen_der, rosen_hess
from scipy.special import expit, gammaln, log_expit
from scipy.stats import multivariate_normal

from labkit import random_covariance
from prml.laplace import ConvergenceError, bic, laplace, log_normaliser, newton


def scalar(log_f, slope, bend, start):
    return laplace(lambda z: log_f(z[0]), slope, lambda z: [bend(z)], [start])


@pytest.mark.parametrize("unit", [1e-9, 1, 1e9])
def test_a_gaussian_is_recovered_exactly(unit):
    rng = np.random.default_rng(0)
    mu, Sigma = unit * rng.normal(size=3), unit**2 * random_covariance(3, rng)
    A, density = np.linalg.inv(Sigma), multivariate_normal(mu, Sigma)
    q = laplace(lambda z: density.logpdf(z) + 2.7, lambda z: A @ (mu - z), lambda z: -A, [0, 0, 0])
    np.testing.assert_allclose(q.z0, mu)
    np.testing.assert_allclose(q.A, A)
    assert q.log_Z == pytest.approx(2.7)


@pytest.mark.parametrize("start", [1e-6, 3.0, 1e4])
@pytest.mark.parametrize("N", [5, 400])
def test_the_gamma_integral_gives_stirlings_formula(N, start):
    def log_f(z):
        return N * np.log(z) - z if z > 0 else -np.inf

    q = scalar(log_f, lambda z: N / z - 1, lambda z: -N / z**2, start)
    assert (q.z0[0], q.A[0, 0]) == pytest.approx((N, 1 / N))
    assert gammaln(N + 1) - q.log_Z == pytest.approx(1 / (12 * N), rel=2e-3)


def test_a_start_where_the_curvature_has_the_wrong_sign():
    cauchy = (
        lambda z: -np.log1p(z**2),
        lambda z: -2 * z / (1 + z**2),
        lambda z: -2 * (1 - z**2) / (1 + z**2) ** 2,
    )
    for start in [1.0, 30.0]:
        assert scalar(*cauchy, start).A[0, 0] == pytest.approx(2)


def test_newton_follows_a_curved_valley():
    w = newton(rosen, lambda w: (rosen_der(w), rosen_hess(w)), [-1.2, 1.9])
    np.testing.assert_allclose(w, 1, rtol=1e-10)


@pytest.mark.parametrize("start", [3.0, 40.0, 900.0])
def test_halving_rescues_a_newton_step_that_overshoots(start):
    def derivatives(w):
        return np.tanh(w / 2), np.diag(2 * expit(w) * expit(-w))

    w = newton(lambda w: -log_expit(w[0]) - log_expit(-w[0]), derivatives, [start])
    assert abs(w[0]) < 1e-10


def test_functions_with_no_curved_peak_are_refused():
    with pytest.raises(ValueError, match="no curved peak"):
        scalar(lambda z: -(z**4), lambda z: -4 * z**3, lambda z: -12 * z**2, 1.0)
    with pytest.raises(ValueError, match="no curved peak"):
        scalar(log_expit, lambda z: expit(-z), lambda z: -expit(z) * expit(-z), 0.0)
    with pytest.raises(ValueError, match="positive definite"):
        scalar(lambda z: z**2 - z**4, lambda z: 2 * z - 4 * z**3, lambda z: 2 - 12 * z**2, 0.0)
    with pytest.raises(ConvergenceError, match="boundary"):
        scalar(lambda z: -z if z >= 0 else -np.inf, lambda z: 0 * z - 1, lambda z: 0 * z, 1.0)
    with pytest.raises(ConvergenceError, match="may be none"):
        scalar(lambda z: z, lambda z: 0 * z + 1, lambda z: 0 * z, 1.0)


def test_bic_matches_scikit_learn():
    from sklearn.mixture import GaussianMixture

    X = np.random.default_rng(1).normal(size=(37, 2))
    model = GaussianMixture(random_state=0).fit(X)
    assert -2 * bic(37 * model.score(X), 5, 37) == pytest.approx(model.bic(X))


@pytest.mark.parametrize(
    "call",
    [
        lambda: bic(np.nan, 2, 5),
        lambda: bic(-3, -1, 5),
        lambda: bic(-3, 2, 0),
        lambda: bic(-3, 2.5, 5),
        lambda: log_normaliser(0, [[1, 2], [2, 1]]),
        lambda: log_normaliser(np.inf, [[1]]),
        lambda: newton(lambda w: np.inf, lambda w: (w, np.eye(1)), [1]),
        lambda: newton(lambda w: 0, lambda w: (w, np.eye(3)), [1]),
        lambda: newton(lambda w: 0, lambda w: (w, w), []),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
