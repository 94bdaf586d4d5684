import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize_scalar
from scipy.stats import norm
from sklearn.linear_model import LinearRegression, Ridge, SGDRegressor

from prml.basis import polynomial
from prml.regression import (
    least_squares,
    lms,
    multiple_outputs,
    noise_variance,
    rms_error,
    weighted_least_squares,
    with_free_bias,
)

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


def test_noise_variance_maximises_the_likelihood():
    Phi = polynomial(x, 2)
    y = Phi @ least_squares(Phi, t)
    best = minimize_scalar(lambda v: -norm.logpdf(t, y, v**0.5).sum(), bounds=(0.01, 9)).x
    assert noise_variance(Phi, t) == pytest.approx(best, rel=1e-4)


@pytest.mark.parametrize("scale", [1, 1e-200, 1e200])
def test_weights_count_copies_at_any_scale(scale):
    Phi, r = polynomial(x, 3), np.arange(12) % 4
    copied = least_squares(np.repeat(Phi, r, axis=0), np.repeat(t, r))
    assert_allclose(weighted_least_squares(Phi, t, scale * r), copied)


def test_a_free_bias_matches_scikit_learn():
    Phi = polynomial(x, 3)[:, 1:]
    w = with_free_bias(lambda A, b: least_squares(A, b, 0.37), Phi, t + 100)
    model = Ridge(0.37).fit(Phi, t + 100)
    assert_allclose(w, [model.intercept_, *model.coef_])


def test_lms_matches_scikit_learn():
    Phi = polynomial(x, 2)
    model = SGDRegressor(
        penalty=None, fit_intercept=False, shuffle=False, learning_rate="constant", eta0=0.3
    )
    assert_allclose(lms(Phi, t, 0.3, np.zeros(3))[-1], model.partial_fit(Phi, t).coef_)


def test_a_normalised_lms_step_fits_its_point_exactly():
    Phi = polynomial(x, 2)
    w = lms(Phi, t, 1 / (Phi**2).sum(axis=1), [0.3, -2, 1])
    assert_allclose(w[0], [0.3, -2, 1])
    assert_allclose((w[1:] * Phi).sum(axis=1), t)


def test_multiple_outputs_match_scikit_learn():
    Phi, T = polynomial(x, 3), np.column_stack([t, t**2 + x])
    W, Sigma = multiple_outputs(Phi, T)
    model = LinearRegression(fit_intercept=False).fit(Phi, T)
    assert_allclose(W, model.coef_.T)
    assert_allclose(Sigma, np.cov((T - model.predict(Phi)).T, bias=True))


def test_a_repeated_column_shares_its_weight():
    W, Sigma = multiple_outputs(np.ones((12, 2)), t[:, None])
    assert_allclose(W, np.full((2, 1), t.mean() / 2))
    assert_allclose(Sigma, [[t.var()]])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: least_squares(polynomial(x, 2), t[:5]), r"t must have shape \(12\)"),
        (lambda: least_squares(polynomial(x, 2), t * np.nan), "NaN"),
        (lambda: least_squares(polynomial(x, 2), t, -1), "not negative"),
        (lambda: polynomial(x, -1), "negative"),
        (lambda: weighted_least_squares(polynomial(x, 2), t, -x), "negative"),
        (lambda: with_free_bias(least_squares, np.ones((0, 2)), []), "empty"),
        (lambda: lms(polynomial(x, 1), t, 0, [0, 0]), "positive"),
        (lambda: lms(polynomial(x, 1), t, [0.1, 0.2], [0, 0]), "eta must have shape"),
        (lambda: lms(polynomial(x, 1), t, 0.1, [0]), "start must have shape"),
        (lambda: lms(polynomial(x, 1), t, 1e100, [0, 0]), "too large"),
        (lambda: multiple_outputs(polynomial(x, 1), t), "T must have shape"),
        (lambda: multiple_outputs(np.ones((0, 2)), np.ones((0, 3))), "empty"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
