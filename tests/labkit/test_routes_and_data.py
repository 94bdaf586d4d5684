import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_digits, load_iris

from labkit import data, derivative, gradient, hessian, integral, random_covariance


def test_routes_recover_known_calculus():
    rng = np.random.default_rng(0)
    A, B, x = random_covariance(3, rng), rng.normal(size=(2, 3)), rng.normal(size=3)
    assert np.linalg.eigvalsh(A).min() > 0
    assert_allclose(derivative(np.sin, x), np.cos(x))
    assert_allclose(gradient(lambda v: B @ v, x), B)
    assert_allclose(gradient(lambda M: np.sum(B * M), B), B)
    assert_allclose(hessian(lambda v: v @ A @ v / 2, x), A, rtol=1e-6)
    assert_allclose(integral(lambda u: np.exp(-(u**2))), np.sqrt(np.pi))


@pytest.mark.parametrize(("ours", "theirs"), [(data.iris, load_iris), (data.digits, load_digits)])
def test_labelled_data_are_read_whole(ours, theirs):
    for read, expected in zip(ours(), theirs(return_X_y=True), strict=True):
        assert_array_equal(read, expected)


def test_old_faithful_has_its_published_means():
    assert data.old_faithful().shape == (272, 2)
    assert_allclose(data.old_faithful().mean(axis=0), [3.488, 70.897], atol=1e-3)
