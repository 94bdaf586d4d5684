import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.gaussian_process.kernels import Matern
from sklearn.metrics import pairwise

from prml import kernels

rng = np.random.default_rng(6)
X, Y = rng.normal(size=(7, 3)), rng.normal(size=(5, 3))
BASIC = [
    (kernels.linear(), pairwise.linear_kernel(X, Y)),
    (kernels.polynomial(3, 0.7), pairwise.polynomial_kernel(X, Y, degree=3, gamma=1, coef0=0.7)),
    (kernels.gaussian(1.3), pairwise.rbf_kernel(X, Y, gamma=1 / (2 * 1.3**2))),
    (kernels.exponential(0.6), Matern(1 / 0.6, nu=0.5)(X, Y)),
]


@pytest.mark.parametrize(("k", "reference"), BASIC)
def test_matches_scikit_learn_and_checks_input(k, reference):
    assert_allclose(k(X, Y), reference)
    assert np.linalg.eigvalsh(k(X, X)).min() > -1e-10
    assert k(X[:0], Y).shape == (0, 5)
    for bad in (Y[0], Y[:, :2], Y * np.nan):
        with pytest.raises(ValueError, match="Y"):
            k(X, bad)


def test_rules_build_the_gaussian_and_polynomial_kernels():
    dot = kernels.linear()
    middle = kernels.exponentiated(kernels.scaled(1 / 1.3**2, dot))
    built = kernels.modulated(lambda Z: np.exp(-(Z**2).sum(axis=1) / (2 * 1.3**2)), middle)
    assert_allclose(built(X, Y), kernels.gaussian(1.3)(X, Y))
    affine = kernels.added(dot, kernels.composed(dot, lambda Z: np.full((len(Z), 1), 2.0)))
    assert_allclose(kernels.multiplied(affine, affine)(X, Y), kernels.polynomial(2, 4)(X, Y))


def test_extreme_settings():
    k = kernels.gaussian(1.3)
    assert_allclose(k(X + 1e8, Y + 1e8), k(X, Y), rtol=1e-6)
    assert_allclose(kernels.gaussian(1e-200)(X, X), np.eye(7))
    assert_allclose(kernels.gaussian(1e200)(X, Y), 1)


@pytest.mark.parametrize(
    "call",
    [
        lambda: kernels.gaussian(0),
        lambda: kernels.exponential(-1),
        lambda: kernels.polynomial(1.5),
        lambda: kernels.polynomial(2, -1),
        lambda: kernels.scaled(-1, kernels.linear()),
        lambda: kernels.polynomial(400)(100 * X, X),
        lambda: kernels.exponentiated(kernels.linear())(100 * X, 100 * X),
    ],
)
def test_bad_settings(call):
    with pytest.raises(ValueError, match=r"must be|infinity"):
        call()
