import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import eigh
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, Perceptron

from prml.discriminants import (
    fisher_direction,
    fisher_projection,
    least_squares_classifier,
    perceptron,
    scatter_matrices,
)
from prml.labels import one_of_k

rng = np.random.default_rng(41)
labels = rng.permutation(np.repeat(range(4), [9, 14, 21, 11]))
X = rng.normal(size=(55, 5)) @ rng.normal(size=(5, 5)) + 2 * rng.normal(size=(4, 5))[labels]
T, X2, labels2 = one_of_k(labels), X[labels < 2], labels[labels < 2]
XOR, xor_targets = [[1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]], [-1, 1, 1, -1]


def unit(w):
    return w / np.linalg.norm(w)


def test_least_squares_matches_scikit_learn():
    model, theirs = least_squares_classifier(X, T), LinearRegression().fit(X, T)
    assert_allclose(model.outputs(X + 1), theirs.predict(X + 1))
    assert_array_equal(model.classify(X), theirs.predict(X).argmax(axis=1))


@pytest.mark.parametrize("N", [1, 3, 55])
def test_outputs_sum_to_one_even_with_too_few_points(N):
    assert_allclose(least_squares_classifier(X[:N], T[:N]).outputs(10 * X).sum(axis=1), 1)


def test_least_squares_survives_a_far_origin_and_a_constant_input():
    far = np.column_stack([X + 1e8, np.full(55, 1e8 + 0.1)])
    expected = least_squares_classifier(X, T).outputs(X)
    assert_allclose(least_squares_classifier(far, T).outputs(far), expected, atol=1e-5)


def test_scatter_matrices_add_up_to_the_total():
    S_W, S_B = scatter_matrices(X, labels)
    assert_allclose(S_W + S_B, 55 * np.cov(X.T, bias=True))
    assert np.linalg.matrix_rank(S_B) == 3


def test_fisher_direction_matches_scikit_learn_and_least_squares():
    w = fisher_direction(X2, labels2)
    assert_allclose(w, unit(LinearDiscriminantAnalysis().fit(X2, labels2).coef_[0]))
    assert_allclose(w, unit(least_squares_classifier(X2, labels2[:, None]).W[:, 0]))


def test_fisher_direction_ignores_units():
    scale = np.array([1e-9, 1e9, 1, 1e-4, 1e5])
    assert_allclose(
        unit(fisher_direction(X2 * scale, labels2) * scale), fisher_direction(X2, labels2)
    )


def test_fisher_projection_solves_the_eigenproblem():
    W, gains = fisher_projection(X, labels, 3)
    S_W, S_B = scatter_matrices(X, labels)
    assert_allclose(gains, eigh(S_B, S_W, eigvals_only=True)[:1:-1])
    assert_allclose(S_B @ W, S_W @ W * gains)
    assert_allclose(W.T @ S_W @ W, np.eye(3), atol=1e-12)


def test_no_other_projection_scores_higher():
    best = fisher_projection(X, labels, 2)[1].sum()
    for W in rng.normal(size=(50, 5, 2)):
        assert np.trace(np.linalg.solve(*scatter_matrices(X @ W, labels))) < best


def test_perceptron_matches_scikit_learn_and_obeys_its_bound():
    u = unit(rng.normal(size=5))
    Phi = X[np.abs(X @ u) > 0.3]
    t = np.sign(Phi @ u)
    run = perceptron(Phi, t)
    theirs = Perceptron(fit_intercept=False, shuffle=False, tol=None).fit(Phi, t)
    assert run.converged
    assert_allclose(run.weights[-1], theirs.coef_[0])
    assert_allclose(np.diff(run.weights, axis=0), (Phi * t[:, None])[run.mistakes])
    assert len(run.mistakes) <= (Phi**2).sum(axis=1).max() / 0.3**2
    assert_allclose(perceptron(Phi, t, eta=0.01).weights, 0.01 * run.weights)
    assert len(perceptron(Phi, t, w=u).mistakes) == 0


def test_perceptron_gives_up_on_xor():
    assert not perceptron(XOR, xor_targets, passes=20).converged


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: least_squares_classifier(X, labels), "T must have shape"),
        (lambda: least_squares_classifier(X[:0], T[:0]), "empty"),
        (lambda: least_squares_classifier(X, T).outputs(X[:, :2]), "X must have shape"),
        (lambda: fisher_direction(X, labels), "between 0 and 1"),
        (lambda: fisher_direction(X2[:, [0, 1, 1]], labels2), "singular"),
        (lambda: fisher_direction(np.full((23, 1), 0.1), labels2), "singular"),
        (lambda: fisher_direction(X[:4], [0, 0, 1, 1]), "singular"),
        (lambda: fisher_direction([[-1], [1], [-2], [2]], [0, 0, 1, 1]), "coincide"),
        (lambda: fisher_projection(X, labels, 4), "between 1 and 3"),
        (lambda: perceptron(XOR, [0, 1, 1, 0]), r"\+1 or -1"),
        (lambda: perceptron(XOR, xor_targets, eta=0), "eta must be positive"),
        (lambda: perceptron(XOR, xor_targets, w=[0, 0]), "w must have shape"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
