import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_expit

from labkit import integral
from prml import local_bounds as lb
from prml.gaussian import normal

X = np.concatenate([np.linspace(-30, 30, 241), [-1e6, -800, 1e-300, 800, 1e6]])


@pytest.mark.parametrize("xi", [0, 1e-300, 1e-7, 0.3, -2.5, 40, 1e6])
def test_lower_bound_holds_and_touches_twice(xi):
    assert (lb.log_sigmoid_lower(X, xi) <= log_expit(X) + 1e-9).all()
    assert_allclose(lb.log_sigmoid_lower([xi, -xi], xi), log_expit([xi, -xi]), atol=1e-12)


@pytest.mark.parametrize("eta", [0, 1e-300, 0.2, 0.7, 1])
def test_upper_bound_holds(eta):
    assert (lb.log_sigmoid_upper(X, eta) >= log_expit(X) - 1e-12).all()


def test_upper_bound_touches():
    assert_allclose(lb.log_sigmoid_upper(X, expit(-X)), log_expit(X), atol=1e-12)


def test_entropy_is_the_conjugate():
    assert_allclose(lb.binary_entropy(0.3), minimize_scalar(lambda x: 0.3 * x - log_expit(x)).fun)


def test_lambda():
    assert_allclose(lb.lam([0, 5e-324, -1e-9]), 1 / 8, rtol=1e-15)
    assert_allclose(lb.lam(-1.7), (expit(1.7) - 0.5) / 3.4)
    assert_allclose((lb.lam(0) - lb.lam(1e-3)) / 1e-6, 1 / 96, rtol=1e-5)
    assert lb.lam(1e308) > 0


@pytest.mark.parametrize("xi", [0, 1.3, -4])
def test_integral_matches_quadrature(xi):
    F = integral(lambda a: np.exp(lb.log_sigmoid_lower(a, xi)) * normal(a, -0.8, 2.7))
    assert_allclose(lb.log_integral_lower(-0.8, 2.7, xi), np.log(F))
    assert integral(lambda a: expit(a) * normal(a, -0.8, 2.7)) > F


@pytest.mark.parametrize(("mu", "s2"), [(1, 4), (-3, 0.2), (0, 1e-4), (-700, 3), (5, 1e6)])
def test_best_xi_beats_a_grid(mu, s2):
    xi = lb.best_xi(mu, s2)
    values = lb.log_integral_lower(mu, s2, xi * np.geomspace(0.01, 100, 2001))
    assert values.max() <= lb.log_integral_lower(mu, s2, xi) + 1e-10 < 0


def test_a_narrow_gaussian_makes_the_bound_exact():
    assert_allclose(lb.log_integral_lower(-2, 1e-14, lb.best_xi(-2, 1e-14)), log_expit(-2))


@pytest.mark.parametrize(
    "call",
    [
        lambda: lb.log_sigmoid_upper(0, 1.1),
        lambda: lb.binary_entropy(-0.1),
        lambda: lb.lam(np.nan),
        lambda: lb.log_sigmoid_lower(np.inf, 1),
        lambda: lb.log_integral_lower(0, 0, 1),
        lambda: lb.best_xi([0, 1], 1),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
