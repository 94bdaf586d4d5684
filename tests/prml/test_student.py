import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from labkit import random_covariance
from prml.student import fit_student, log_multivariate_student, log_student

rng = np.random.default_rng(0)
x = 1.3 + 0.7 * rng.standard_t(3, 60)


@pytest.mark.parametrize("nu", [0.1, 1, 4.5, 300])
def test_densities(nu):
    assert_allclose(log_student(x, 0.4, 2.5, nu), stats.t.logpdf(x, nu, 0.4, 2.5**-0.5))
    X, Lambda = x.reshape(20, 3), random_covariance(3, np.random.default_rng(1))
    expected = stats.multivariate_t.logpdf(X, X[0], np.linalg.inv(Lambda), nu)
    assert_allclose(log_multivariate_student(X, X[0], Lambda, nu), expected)


def test_gaussian_limit():
    assert_allclose(log_student(x, 0.4, 2.5, 1e15), stats.norm.logpdf(x, 0.4, 2.5**-0.5))
    assert_allclose(fit_student(x, 1e15), [x.mean(), 1 / x.var()])


@pytest.mark.parametrize("nu", [1, 3, 20])
def test_fit(nu):
    _, mu, scale = stats.t.fit(x, fdf=nu)
    assert_allclose(fit_student(x, nu), [mu, scale**-2], rtol=1e-3)


def test_fit_ignores_a_wild_point_and_the_origin():
    mu, lam = fit_student(x, 3)
    assert fit_student(np.append(x, 1e100), 3)[0] == pytest.approx(mu, abs=0.02)
    assert fit_student(x + 1e9, 3)[1] == pytest.approx(lam, rel=1e-5)


@pytest.mark.parametrize(
    ("data", "nu", "message"),
    [([], 3, "too few"), ([2, 2, 2, 2, 5], 3, "too few"), (x, 0, "positive"), ([np.inf], 3, "NaN")],
)
def test_bad_input(data, nu, message):
    with pytest.raises(ValueError, match=message):
        fit_student(data, nu)


def test_failure_to_converge_is_reported():
    with pytest.raises(RuntimeError, match="converged"):
        fit_student(x, 3, iterations=1)
