import numpy as np
import pytest
from scipy.special import expit, softmax

from prml.network import (
    Network,
    binary_cross_entropy,
    softmax_cross_entropy,
    sum_of_squares,
    weight_decay,
)

rng = np.random.default_rng(5)
net = Network(2, 4, 3)
w, X = rng.normal(size=net.W), rng.normal(size=(7, 2))
T = np.eye(3)[rng.integers(3, size=7)]


def differences(f, v):
    return np.stack([(f(v + e) - f(v - e)) / 2e-6 for e in 1e-6 * np.eye(len(v))], axis=-1)


def test_forward_follows_the_documented_layout():
    W1, W2 = net.unpack(w)
    A, Z = net.forward(w, X)
    assert np.array_equal(net.pack(W1, W2), w)
    assert Z[5, 1] == pytest.approx(np.tanh(w[3] + w[4:6] @ X[5]))
    assert A[5, 2] == pytest.approx(w[-5] + w[-4:] @ Z[5])


@pytest.mark.parametrize("error", [sum_of_squares, binary_cross_entropy, softmax_cross_entropy])
def test_gradient_matches_differences_and_survives_saturation(error):
    reference = differences(lambda v: net.error(v, X, T, error)[0], w)
    assert np.allclose(net.error(w, X, T, error)[1], reference, atol=1e-6)
    E, slope = net.error(1e4 * w, X, T, error)
    assert np.isfinite(E)
    assert np.isfinite(slope).all()


def test_output_gradients():
    reference = differences(lambda v: net.forward(v, X)[0], w)
    assert np.allclose(net.output_gradients(w, X), reference, atol=1e-7)


@pytest.mark.parametrize(
    ("output", "f"), [("linear", np.asarray), ("sigmoid", expit), ("softmax", softmax)]
)
def test_jacobian(output, f):
    reference = [differences(lambda v: f(net.forward(w, [v])[0][0]), x) for x in X]
    assert np.allclose(net.jacobian(w, X, output), reference, atol=1e-7)


def test_training_reaches_a_stationary_point_of_the_penalised_error():
    path = []
    best = net.train(w, X, T, penalty=weight_decay(0.3), callback=path.append)
    assert np.allclose(net.error(best, X, T)[1], -0.3 * best, atol=1e-4)
    assert np.array_equal(path[-1], best)
    assert not np.array_equal(path[0], best)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Network(1, 0, 1), "positive integers"),
        (lambda: net.forward(w[1:], X), "shape"),
        (lambda: net.forward(w, X * np.nan), "NaN"),
        (lambda: net.error(w, X, T[:, :1]), "shape"),
        (lambda: net.error(w, X, 2 * T - 1, binary_cross_entropy), "between"),
        (lambda: net.error(w, X, 2 * T, softmax_cross_entropy), "sum to 1"),
        (lambda: net.jacobian(w, X, "tanh"), "output must"),
        (lambda: weight_decay(-1), "negative"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
