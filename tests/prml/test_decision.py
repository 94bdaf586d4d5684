from itertools import product

import numpy as np
import pytest
from scipy.integrate import quad
from sklearn.naive_bayes import GaussianNB

from prml.decision import (
    REJECT,
    change_prior,
    class_posterior,
    combine,
    decide,
    decide_or_reject,
    minkowski_loss,
)
from prml.gaussian import log_gaussian

PRIOR = np.array([0.2, 0.45, 0.35])


def test_posterior_matches_scikit_learn():
    rng = np.random.default_rng(0)
    X, t = rng.normal(size=(40, 2)), rng.integers(3, size=40)
    model = GaussianNB(priors=PRIOR).fit(X, t)
    columns = [log_gaussian(X, model.theta_[k], np.diag(model.var_[k])) for k in range(3)]
    assert class_posterior(np.column_stack(columns), PRIOR) == pytest.approx(model.predict_proba(X))


def test_posterior_survives_underflow_and_impossible_classes():
    P = class_posterior([[-1e5, -1e5, -np.inf]], PRIOR)
    assert P[0] == pytest.approx([0.2 / 0.65, 0.45 / 0.65, 0])
    assert class_posterior([[0, -900]], [0, 1]).tolist() == [[0, 1]]


def test_no_rule_beats_decide():
    rng = np.random.default_rng(1)
    joint, L = rng.dirichlet(np.full(15, 0.4)).reshape(5, 3), rng.uniform(0, 3, (3, 4))
    best = min(product(range(4), repeat=5), key=lambda rule: np.sum(joint * L[:, rule].T))
    assert tuple(decide(joint / joint.sum(axis=1, keepdims=True), L)) == best


def test_rows_of_the_loss_matrix_are_the_truth():
    P = [[0.0011, 0.9989], [0.0009, 0.9991]]
    assert decide(P, [[0, 1000], [1, 0]]).tolist() == [0, 1]


def test_threshold_is_a_constant_column_of_losses():
    P = np.random.default_rng(2).dirichlet(np.ones(3), 200)
    actions = decide(P, np.column_stack([1 - np.eye(3), np.full(3, 0.35)]))
    assert (decide_or_reject(P, 0.65) == np.where(actions == 3, REJECT, actions)).all()


def test_extreme_thresholds():
    P = [[0.5, 0.5], [0, 1]]
    assert decide_or_reject(P, 1).tolist() == [REJECT, REJECT]
    assert decide_or_reject(P, 0.5).tolist() == [REJECT, 1]
    assert decide_or_reject(P, 0.49).tolist() == [0, 1]


def test_changing_the_prior_equals_starting_again():
    log_density, new = np.random.default_rng(3).normal(size=(5, 3)), [0.001, 0.9, 0.099]
    corrected = change_prior(class_posterior(log_density, PRIOR), PRIOR, new)
    assert corrected == pytest.approx(class_posterior(log_density, new))


@pytest.mark.parametrize("M", [1, 2, 2000])
def test_combining_equals_multiplying_the_densities(M):
    log_densities = np.random.default_rng(4).normal(0, 0.3, (M, 5, 3))
    combined = combine([class_posterior(each, PRIOR) for each in log_densities], PRIOR)
    assert combined == pytest.approx(class_posterior(log_densities.sum(axis=0), PRIOR))


@pytest.mark.parametrize("q", [1e-3, 0.4, 1, 2, 10])
@pytest.mark.parametrize("y", [-3.0, 0.3, 1.1])
def test_minkowski_loss_matches_quadrature(y, q):
    edges, expected = [-1, 0.3, 2, 2.4], 0
    for a, b, mass in zip(edges, edges[1:], PRIOR, strict=False):
        expected += mass / (b - a) * quad(lambda t: abs(y - t) ** q, a, b, points=[y])[0]
    assert minkowski_loss([y], edges, PRIOR, q)[0] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (class_posterior, ([[0, np.nan]], [0.5, 0.5]), "NaN"),
        (class_posterior, ([[0, np.inf]], [0.5, 0.5]), "infinity"),
        (class_posterior, ([[0, 0]], PRIOR), "shape"),
        (class_posterior, ([[-np.inf, 0]], [1, 0]), "impossible"),
        (decide, ([[0.5, 0.6]], np.eye(2)), "sum to one"),
        (decide, ([[1.5, -0.5]], np.eye(2)), "negative"),
        (decide, ([[0.5, 0.5]], np.eye(3)), "shape"),
        (decide, ([[0.5, 0.5]], np.empty((2, 0))), "one action"),
        (decide_or_reject, ([[0.5, 0.5]], np.nan), "theta"),
        (change_prior, ([[0.5, 0.5]], [1, 0], [0.5, 0.5]), "positive"),
        (combine, ([[[1, 0]], [[0, 1]]], [0.5, 0.5]), "impossible"),
        (minkowski_loss, ([0], [1, 0], [1], 2), "increase"),
        (minkowski_loss, ([0], [0, 1], [1], 0), "positive"),
    ],
)
def test_bad_input_is_refused(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
