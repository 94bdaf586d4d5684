import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.kernel_ridge import KernelRidge
from sklearn.neighbors import KNeighborsRegressor

from prml import kernel_regression as kr
from prml import kernels
from prml.regression import least_squares

rng = np.random.default_rng(61)
X, Z, t = rng.normal(size=(9, 3)), rng.normal(size=(4, 3)), rng.normal(size=9)
k = kernels.gaussian(0.8)


def test_dual_regression():
    reference = KernelRidge(alpha=0.3, kernel="rbf", gamma=1 / (2 * 0.8**2)).fit(X, t)
    assert_allclose(k(Z, X) @ kr.dual_coefficients(k, X, t, 0.3), reference.predict(Z))
    a = kr.dual_coefficients(kernels.linear(), X, t, 0.3)
    assert_allclose(X.T @ a, least_squares(X, t, 0.3))
    assert_allclose(k(X, X) @ kr.dual_coefficients(k, X, t, 0), t)


def test_perceptron_needs_a_nonlinear_kernel_for_xor():
    corners = np.array([[1.0, 1], [1, -1], [-1, 1], [-1, -1]])
    xor, quadratic = corners.prod(axis=1), kernels.polynomial(2)
    assert not kr.kernel_perceptron(kernels.polynomial(1), corners, xor, 30)[1]
    alpha, converged = kr.kernel_perceptron(quadratic, corners, xor)
    assert converged
    assert_allclose(np.where(quadratic(corners, corners) @ (alpha * xor) >= 0, 1, -1), xor)


def test_nadaraya_watson_and_its_density():
    mean, variance = kr.nadaraya_watson(Z, X, t, 0.7)
    reference = KNeighborsRegressor(9, weights=lambda d: np.exp(-(d**2) / (2 * 0.7**2)))
    assert_allclose(mean, reference.fit(X, t).predict(Z))
    grid = np.linspace(-12, 12, 2001)
    p = kr.conditional_density(Z, grid, X, t, 0.7)
    moments = [np.trapezoid(p * grid**j, grid) for j in range(3)]
    assert_allclose(moments, [np.ones(4), mean, variance + mean**2])


def test_select_centres_matches_refitting_every_candidate():
    H = kernels.gaussian(1.5)(X, X)

    def error(columns):
        return np.sum((t - H[:, columns] @ np.linalg.lstsq(H[:, columns], t)[0]) ** 2)

    chosen = []
    for _ in range(7):
        chosen.append(min(set(range(9)) - set(chosen), key=lambda j: error([*chosen, j])))
    assert kr.select_centres(H, t, 7) == chosen
    assert kr.select_centres(H * np.logspace(-30, 30, 9), t, 7) == chosen


def test_select_centres_stops_at_the_rank():
    assert len(kr.select_centres(np.hstack([X, X, np.zeros((9, 1))]), t, 6)) == 3
    assert sorted(kr.select_centres(k(X, X), t, 20)) == list(range(9))


def test_perceptron_has_no_bias_unless_the_kernel_supplies_one():
    x, labels = np.array([[1.0], [2.0]]), [-1, 1]
    assert not kr.kernel_perceptron(kernels.linear(), x, labels)[1]
    assert kr.kernel_perceptron(kernels.polynomial(1), x, labels)[1]


def test_extreme_settings():
    nearest = KNeighborsRegressor(1).fit(X, t)
    assert_allclose(kr.nadaraya_watson(Z, X, t, 1e-200)[0], nearest.predict(Z))
    assert_allclose(kr.nadaraya_watson(1e5 * Z, X, t, 0.7)[0], nearest.predict(1e5 * Z))
    assert_allclose(kr.nadaraya_watson(Z, X, t, 1e9)[0], t.mean())
    variance = kr.nadaraya_watson(Z, X, t, 0.7)[1]
    assert_allclose(kr.nadaraya_watson(Z, X, t + 1e8, 0.7)[1], variance, rtol=1e-6)


@pytest.mark.parametrize(
    "call",
    [
        lambda: kr.dual_coefficients(k, X, t, -1),
        lambda: kr.dual_coefficients(k, X, t[1:], 1),
        lambda: kr.dual_coefficients(k, np.zeros((9, 1)), t, 0),
        lambda: kr.kernel_perceptron(k, X, t),
        lambda: kr.select_centres(X, t, 0),
        lambda: kr.select_centres(X, t[1:], 2),
        lambda: kr.nadaraya_watson(Z, X, t, 0),
        lambda: kr.nadaraya_watson(Z[:, :2], X, t, 1),
        lambda: kr.nadaraya_watson(Z, X[:0], t[:0], 1),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError, match="must"):
        call()
