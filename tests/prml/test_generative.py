import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import softmax
from scipy.stats import multivariate_normal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import BernoulliNB, CategoricalNB

from prml.generative import fit_gaussian_classes, fit_naive_bayes, linear_activations

rng = np.random.default_rng(42)
labels = rng.permutation(np.repeat(range(3), [12, 31, 20]))
X = rng.normal(size=(63, 4)) @ rng.normal(size=(4, 4)) + rng.normal(size=(3, 4))[labels]
states = rng.integers(4, size=(63, 5))


def test_shared_covariance_matches_scikit_learn():
    model = fit_gaussian_classes(X, labels)
    theirs = LinearDiscriminantAnalysis(solver="lsqr").fit(X, labels)
    assert_allclose(model.Sigma[2], theirs.covariance_)
    assert_allclose(model.posterior(X), theirs.predict_proba(X))
    linear = linear_activations(model.pi, model.mu, model.Sigma[0])
    assert_allclose(linear.W.T, theirs.coef_)
    assert_allclose(linear.w0, theirs.intercept_)
    assert_allclose(softmax(linear.outputs(X), axis=1), model.posterior(X))


def test_separate_covariances_match_bayes_theorem():
    groups = [X[labels == k] for k in range(3)]
    joint = np.column_stack(
        [len(g) * multivariate_normal(g.mean(0), np.cov(g.T, bias=True)).pdf(X) for g in groups]
    )
    posterior = fit_gaussian_classes(X, labels, shared=False).posterior(X)
    assert_allclose(posterior, joint / joint.sum(axis=1, keepdims=True), atol=1e-12)


@pytest.mark.parametrize("shared", [True, False])
def test_far_points_and_extreme_units(shared):
    model = fit_gaussian_classes(X, labels, shared=shared)
    assert_allclose(model.posterior(1e6 * X).sum(axis=1), 1)
    moved = (X + 1e4) * [1e-9, 1, 1e9, 3]
    refitted = fit_gaussian_classes(moved, labels, shared=shared)
    assert_allclose(refitted.posterior(moved), model.posterior(X), atol=1e-7)


def test_a_ridge_rescues_one_point_per_class():
    model = fit_gaussian_classes(X[:3], [0, 1, 2], ridge=0.01)
    assert_allclose(model.posterior(X[:3]), np.eye(3), atol=1e-6)


def test_naive_bayes_matches_scikit_learn():
    theirs = CategoricalNB(alpha=0.3).fit(states, labels).predict_proba(states)
    assert_allclose(fit_naive_bayes(states, labels, 4, 0.3).posterior(states), theirs)
    bits = states > 2
    theirs = BernoulliNB().fit(bits, labels).predict_proba(bits)
    assert_allclose(fit_naive_bayes(bits, labels).posterior(bits), theirs)


def test_naive_bayes_does_not_underflow():
    bits = rng.integers(2, size=(63, 5000))
    assert_allclose(fit_naive_bayes(bits, labels).posterior(bits).sum(axis=1), 1)


def test_a_zero_count_vetoes_a_class():
    model = fit_naive_bayes([[0, 0], [1, 1]], [0, 1], pseudocount=0)
    assert_allclose(model.posterior([[1, 1]]), [[0, 1]])
    with pytest.raises(ValueError, match="impossible under every class"):
        model.posterior([[0, 1]])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fit_gaussian_classes(X[:, [0, 1, 1]], labels), "singular"),
        (lambda: fit_gaussian_classes(np.full((63, 1), 0.1), labels), "singular"),
        (lambda: fit_gaussian_classes(X[:8], [0, 1] * 4, shared=False), "singular"),
        (lambda: fit_gaussian_classes(X, labels, ridge=-1), "not negative"),
        (lambda: fit_gaussian_classes(X, 2 * labels), "class 1 has no points"),
        (lambda: linear_activations([1, 0], X[:2], np.eye(4)), "pi must be positive"),
        (lambda: fit_naive_bayes(states, labels), "from 0 to 1"),
        (lambda: fit_naive_bayes(states, labels, 4, np.nan), "finite"),
        (lambda: fit_naive_bayes(states, labels, 4).posterior(states[:, :2]), "shape"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
