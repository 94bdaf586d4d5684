import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge

from prml.basis import polynomial
from prml.regression import least_squares, rms_error

rng = np.random.default_rng(0)
x, t = rng.uniform(0, 1, 12), rng.normal(size=12)


def test_the_penalty_adds_lambda_to_the_diagonal():
    Phi = polynomial(x, 4)
    w = least_squares(Phi, t, 0.37)
    assert_allclose((Phi.T @ Phi + 0.37 * np.eye(5)) @ w, Phi.T @ t)
    assert_allclose(w, Ridge(0.37, fit_intercept=False).fit(Phi, t).coef_)


def test_order_nine_interpolates_ten_points():
    Phi = polynomial(np.linspace(0, 1, 10), 9)
    assert rms_error(Phi @ least_squares(Phi, t[:10]), t[:10]) < 1e-8


def test_too_few_points_give_the_shortest_fit():
    Phi = polynomial(x[:3], 6)
    assert_allclose(least_squares(Phi, t[:3]), np.linalg.pinv(Phi) @ t[:3])


def test_rms_error_is_in_the_units_of_the_target():
    assert rms_error(t + 0.3, t) == pytest.approx(0.3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: least_squares(polynomial(x, 2), t[:5]), r"t must have shape \(12\)"),
        (lambda: least_squares(polynomial(x, 2), t * np.nan), "NaN"),
        (lambda: least_squares(polynomial(x, 2), t, -1), "not negative"),
        (lambda: polynomial(x, -1), "negative"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
