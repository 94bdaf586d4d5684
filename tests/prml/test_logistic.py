import numpy as np
import pytest
from scipy.optimize import brentq, minimize
from scipy.special import expit, softmax
from scipy.stats import bernoulli, norm
from sklearn.linear_model import LogisticRegression

from labkit import gradient
from labkit.data import iris
from prml.basis import polynomial, with_bias
from prml.labels import one_of_k
from prml.logistic import (
    SeparableError,
    cross_entropy,
    fit_logistic,
    fit_noisy_labels,
    fit_probit,
    fit_softmax,
    irls_step,
    log_softmax,
    separable,
)

rng = np.random.default_rng(0)
Phi = with_bias(rng.normal(size=(90, 2)) @ [[1.3, 0.6], [0, 0.7]])
t = (rng.random(90) < expit(Phi @ [0.4, 1.5, -0.9])).astype(float)
labels = (Phi[:, 1:] @ rng.normal(size=(2, 4)) + rng.gumbel(size=(90, 4))).argmax(axis=1)


def fit_two_column_softmax(Phi, t, alpha=0.0):
    return fit_softmax(Phi, one_of_k(t, 2), 2 * alpha) @ [-1, 1]


FITS = [fit_logistic, fit_probit, fit_two_column_softmax]


def reference(labels, alpha):
    C = 1 / max(alpha, 1e-12)
    model = LogisticRegression(C=C, fit_intercept=False, tol=1e-12, solver="newton-cg")
    return model.fit(Phi, labels).coef_.T


@pytest.mark.parametrize("alpha", [0, 0.3, 40])
def test_fits_match_scikit_learn(alpha):
    np.testing.assert_allclose(fit_logistic(Phi, t, alpha), reference(t, alpha)[:, 0], atol=1e-6)
    W, expected = fit_softmax(Phi, one_of_k(labels), alpha), reference(labels, alpha)
    np.testing.assert_allclose(W, expected - expected.mean(axis=1, keepdims=True), atol=1e-6)


@pytest.mark.parametrize(
    "fit, f",
    [
        (fit_probit, norm.cdf),
        (
            lambda Phi, t, alpha: fit_noisy_labels(Phi, t, 0.07, alpha),
            lambda a: 0.07 + 0.86 * expit(a),
        ),
    ],
)
def test_other_activations_match_a_general_optimiser(fit, f):
    def error(w):
        return -bernoulli.logpmf(t, f(Phi @ w)).sum() + 0.15 * w @ w

    np.testing.assert_allclose(fit(Phi, t, 0.3), minimize(error, np.zeros(3)).x, atol=1e-4)


def test_a_newton_step_is_a_weighted_least_squares_fit():
    w = np.array([0.3, -0.2, 0.5])
    y = expit(Phi @ w)
    root = np.sqrt(y * (1 - y))
    z = Phi @ w - (y - t) / root**2
    expected = np.linalg.lstsq(root[:, None] * Phi, root * z)[0]
    np.testing.assert_allclose(irls_step(w, Phi, t), expected)


def test_errors_are_right_and_stay_finite():
    a = Phi @ [0.3, -0.2, 0.5]
    assert cross_entropy(a, t) == pytest.approx(-bernoulli.logpmf(t, expit(a)).sum())
    assert cross_entropy([1e4, -1e4], [0, 0]) == 1e4
    np.testing.assert_allclose(np.exp(log_softmax(Phi)), softmax(Phi, axis=1))
    np.testing.assert_allclose(log_softmax([[1e300, 1e300]]), -np.log(2))


def test_soft_targets_are_reproduced():
    w, W = np.array([0.3, -1.2, 0.5]), np.array([[1, -3, 2], [0.5, 0.2, -0.7], [0, 1, -1]])
    np.testing.assert_allclose(fit_logistic(Phi, expit(Phi @ w)), w)
    np.testing.assert_allclose(fit_softmax(Phi, softmax(Phi @ W, axis=1)), W, atol=1e-10)


@pytest.mark.parametrize("fit", FITS)
@pytest.mark.parametrize(
    "x, t",
    [
        ([-2, -1, 1, 3], [0, 0, 1, 1]),
        ([-2, 0.3, 0.3, 3], [0, 0, 1, 1]),
        ([-2, 0, 1e-5, 3], [0, 0, 1, 1]),
        ([-2, -1, 1, 3], [1, 1, 1, 1]),
    ],
)
def test_separable_data_needs_a_prior(fit, x, t):
    design = polynomial(x, 1)
    assert separable(design, t)
    with pytest.raises(SeparableError, match="alpha > 0"):
        fit(design, t)
    assert np.isfinite(fit(design, t, 1e-12)).all()


@pytest.mark.parametrize("fit", FITS)
def test_a_slight_overlap_or_a_distant_point_is_not_separation(fit):
    for x in [[-2, 1e-4, 0, 3], [-1e4, 1, 0, 3]]:
        assert not separable(polynomial(x, 1), [0, 0, 1, 1])
        assert fit(polynomial(x, 1), [0, 0, 1, 1])[1] > 0


def test_separation_in_one_dimension_matches_sorting():
    rng = np.random.default_rng(1)
    for _ in range(60):
        x, t = rng.permutation([0, 1, 2, 2, 3, 4]), np.array([0, 0, 1, 1, 1, 1])
        expected = x[:2].max() <= x[2:].min() or x[2:].max() <= x[:2].min()
        assert separable(polynomial(x, 1), t) == expected


def test_one_separable_species_is_enough():
    X, species = iris()
    with pytest.raises(SeparableError):
        fit_softmax(with_bias(X), one_of_k(species))
    assert not separable(with_bias(X[50:]), species[50:] - 1)
    assert not separable(Phi, one_of_k(labels))


@pytest.mark.parametrize("fit", [fit_logistic, fit_two_column_softmax])
@pytest.mark.parametrize("alpha", [1e-100, 1e-12, 1.0, 1e12])
def test_any_prior_strength_on_separable_data(fit, alpha):
    expected = brentq(lambda w: alpha * w - 2 * expit(-w), 0, 500, xtol=1e-30)
    assert fit([[-1], [1]], [0, 1], alpha)[0] == pytest.approx(expected, rel=1e-8, abs=0)


@pytest.mark.parametrize("fit", FITS)
def test_units_and_offsets_do_not_matter(fit):
    moved = Phi * [1, 1e9, 1e-9] + [0, 1e15, 0]
    np.testing.assert_allclose(moved @ fit(moved, t), Phi @ fit(Phi, t), atol=1e-6)


@pytest.mark.parametrize("fit", FITS)
def test_a_repeated_column_needs_a_prior(fit):
    repeated = Phi[:, [0, 1, 2, 2]]
    with pytest.raises(ValueError, match="linearly dependent"):
        fit(repeated, t)
    np.testing.assert_allclose(repeated @ fit(repeated, t, 1e-10), Phi @ fit(Phi, t), atol=1e-6)


def test_probit_survives_a_gross_outlier():
    design, targets = np.vstack([Phi] * 200 + [[1, -60, 0]]), np.append(np.tile(t, 200), 1)
    w = fit_probit(design, targets)
    slope = gradient(lambda w: norm.logcdf((2 * targets - 1) * (design @ w)).sum(), w, 1e-4)
    np.testing.assert_allclose(slope, 0, atol=1e-5)


@pytest.mark.parametrize(
    "call",
    [
        lambda: fit_logistic(Phi, 2 * t - 1),
        lambda: fit_logistic(Phi, t[1:]),
        lambda: fit_logistic(Phi * np.nan, t),
        lambda: fit_logistic(Phi, t, -1),
        lambda: fit_probit(Phi, t, np.nan),
        lambda: fit_logistic(np.zeros((0, 2)), []),
        lambda: fit_softmax(Phi, labels),
        lambda: fit_softmax(Phi, 2 * one_of_k(labels)),
        lambda: fit_softmax(Phi, np.ones((90, 1))),
        lambda: fit_noisy_labels(Phi, t, 0.5, 1),
        lambda: fit_noisy_labels(Phi, t, 0.1, 0),
        lambda: irls_step([1e6, 0, 0], Phi, t),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
