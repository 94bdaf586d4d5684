import numpy as np
import pytest
from numpy.testing import assert_allclose

from prml import network_hessian as nh
from prml.network import Network, binary_cross_entropy, softmax_cross_entropy, sum_of_squares

rng = np.random.default_rng(54)
net = Network(2, 4, 3)
w, v = rng.normal(size=(2, net.W))
X, T = rng.normal(size=(7, 2)), rng.dirichlet(np.ones(3), 7)
each_error = pytest.mark.parametrize(
    "error", [sum_of_squares, binary_cross_entropy, softmax_cross_entropy]
)


@each_error
def test_exact_routes_agree(error):
    H = nh.exact_hessian(net, w, X, T, error)
    assert_allclose(H, nh.hessian_from_errors(lambda u: net.error(u, X, T, error)[0], w), atol=1e-4)
    slopes = nh.hessian_from_gradients(lambda u: net.error(u, X, T, error)[1], w)
    assert_allclose(H, slopes, atol=1e-6)
    assert_allclose(nh.hessian_product(net, w, X, T, v, error), H @ v)


@each_error
def test_diagonal_is_exact_unless_outputs_are_coupled(error):
    exact = np.diag(nh.exact_hessian(net, w, X, T, error))
    close = np.allclose(nh.diagonal_hessian(net, w, X, T, error), exact)
    assert close == (error is not softmax_cross_entropy)


@each_error
def test_outer_product_is_exact_without_residuals(error):
    Y = error(net.forward(w, X)[0], T)[1] + T
    slopes = nh.hessian_from_gradients(lambda u: net.error(u, X, Y, error)[1], w)
    assert_allclose(nh.outer_product_hessian(net, w, X, error), slopes, atol=1e-6)


@each_error
def test_saturated_units(error):
    assert np.isfinite(nh.exact_hessian(net, 1e4 * w, X, T, error)).all()
    assert np.isfinite(nh.hessian_product(net, 1e4 * w, X, T, v, error)).all()


@pytest.mark.parametrize("alpha", [1e-6, 0.3, 1e6])
def test_sequential_inverse(alpha):
    B = nh.outer_product_vectors(net, w, X)
    product = nh.sequential_inverse(B, alpha) @ (B.T @ B + alpha * np.eye(net.W))
    assert_allclose(product, np.eye(net.W), atol=1e-6)


@pytest.mark.parametrize(
    "call",
    [
        lambda: nh.sequential_inverse(X, 0),
        lambda: nh.sequential_inverse(X, 1e-20),
        lambda: nh.exact_hessian(net, w, X, T[:, :2]),
        lambda: nh.hessian_product(net, w, X, T, v[1:]),
        lambda: nh.outer_product_hessian(net, w, X, lambda A, T: (0.0, A)),
        lambda: nh.hessian_from_errors(np.sum, w, 0),
        lambda: nh.hessian_from_gradients(np.sin, w * np.nan),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError):
        call()
