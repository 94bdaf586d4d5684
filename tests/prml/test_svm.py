import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC, SVR, NuSVC, NuSVR, OneClassSVM

from prml import svm
from prml.kernels import gaussian, linear

rng = np.random.default_rng(7)
X, new = rng.normal(size=(41, 3)), rng.normal(size=(30, 3))
r = np.sin(X[:, 0]) + X[:, 1] / 2 + rng.normal(0.2, 0.5, 41)
t = np.sign(r)
k, same = gaussian(1.0), {"gamma": 0.5, "tol": 1e-9}


@pytest.mark.parametrize("C", [1e-6, 0.3, 7.0, 1e9])
def test_soft_margin(C):
    y, reference = svm.soft_margin(X, t, k, C), SVC(C=C, **same).fit(X, t)
    assert_allclose(y(new), reference.decision_function(new), atol=1e-4)
    assert np.abs(y.weights).max() <= C
    assert abs(y.weights.sum()) < 1e-10


def test_no_duality_gap():
    y = svm.soft_margin(X, t, linear(), 2.0)
    w = y.weights @ X
    primal = w @ w / 2 + 2 * np.maximum(1 - t * y(X), 0).sum()
    assert_allclose(primal, y.weights @ t - w @ w / 2, rtol=1e-5)


def test_hard_margin():
    y, reference = svm.hard_margin(X, t, k), SVC(C=1e9, **same).fit(X, t)
    assert_allclose(y(new), reference.decision_function(new), atol=1e-4)
    assert_array_equal(y.support, np.sort(reference.support_))


@pytest.mark.parametrize("scale", [1e-8, 1.0, 1e8])
def test_worked_example_at_any_scale(scale):
    y = svm.hard_margin(scale * np.array([[1.0], [3], [4]]), [-1, 1, 1], linear())
    assert_allclose(y.weights * scale**2, [-0.5, 0.5, 0], atol=1e-6)
    assert_allclose(y.b, -2)


@pytest.mark.parametrize("nu", [0.05, 0.33, 0.6])
def test_nu_classifier(nu):
    y = svm.nu_classifier(X, t, k, nu)
    assert_allclose(y(new), NuSVC(nu=nu, **same).fit(X, t).decision_function(new), atol=1e-4)
    assert_allclose(y(new), svm.soft_margin(X, t, k, y.C)(new), atol=1e-4)
    assert np.mean(t * y(X) < 1 - 1e-5) <= nu <= len(y.support) / len(t)


@pytest.mark.parametrize(("C", "epsilon"), [(0.7, 0.2), (50, 0.0), (1, 100)])
def test_regression(C, epsilon):
    reference = SVR(C=C, epsilon=epsilon, **same).fit(X, r)
    assert_allclose(svm.regression(X, r, k, C, epsilon)(new), reference.predict(new), atol=1e-4)


@pytest.mark.parametrize("nu", [0.1, 0.45, 1.0])
def test_nu_regression(nu):
    y = svm.nu_regression(X, r, k, 30.0, nu)
    assert_allclose(y(new), NuSVR(C=30 / 41, nu=nu, **same).fit(X, r).predict(new), atol=1e-4)
    assert np.mean(np.abs(y(X) - r) > y.epsilon + 1e-5) <= nu <= len(y.support) / len(r)


def test_multiclass():
    labels = np.digitize(r, [-0.5, 0.2, 0.9])
    rest = OneVsRestClassifier(SVC(C=3, **same)).fit(X, labels).decision_function(new)
    assert_allclose(svm.one_versus_rest(X, labels, k, 3)(new), rest, atol=1e-4)
    pairs = SVC(C=3, **same).fit(X, labels).predict(new)
    assert_array_equal(svm.one_versus_one(X, labels, k, 3)(new).argmax(axis=1), pairs)


def test_degenerate_data():
    assert_allclose(svm.soft_margin(np.zeros((2, 1)), [1, -1], linear(), 3).weights, [3, -3])
    assert_allclose(svm.regression(X, np.full(41, 2.5), k, 1, 0)(new), 2.5)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: svm.hard_margin(X, t, linear()), "overlap"),
        (lambda: svm.soft_margin(X, t > 0, k, 1), "both -1"),
        (lambda: svm.soft_margin(X, t, k, 0), "positive"),
        (lambda: svm.soft_margin(X, t[1:], k, 1), "shape"),
        (lambda: svm.soft_margin(X * np.nan, t, k, 1), "NaN"),
        (lambda: svm.nu_classifier(X, t, k, 1), "at most"),
        (lambda: svm.nu_regression(X, r, k, 1, 1.1), "at most"),
        (lambda: svm.regression(X, r, k, 1, -1), "epsilon"),
        (lambda: svm.regression(X[:0], r[:0], k, 1, 1), "one row"),
        (lambda: svm.one_versus_one(X, t, k, 1), "labels"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_step_limit():
    with pytest.raises(RuntimeError, match="converge"):
        svm.smo(k(X, X), t, t, 1.0, np.zeros(41), 1e-6, max_steps=2)


@pytest.mark.parametrize("nu", [0.01, 0.2, 0.7])
def test_one_class(nu):
    y, reference = svm.one_class(X, k, nu, tol=1e-9), OneClassSVM(nu=nu, **same).fit(X)
    assert_allclose(y(new), reference.decision_function(new) / (nu * len(X)), atol=1e-5)
    assert np.mean(y(X) < -1e-8) <= nu <= len(y.support) / len(X)


def test_one_class_at_the_ends_of_nu():
    assert_allclose(svm.one_class(X, k, 1.0).weights, 1 / len(X))
    for nu in (0.0, 1.1):
        with pytest.raises(ValueError, match="nu"):
            svm.one_class(X, k, nu)
