import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import softmax
from scipy.stats import norm

from labkit import gradient
from prml.network import Network
from prml.network_regularisers import (
    early_stopping,
    group_precisions,
    soft_sharing,
    tangent_penalty,
    train_soft_sharing,
)

rng = np.random.default_rng(55)
net = Network(3, 4, 2)
w, X, tau, mixture = (rng.normal(size=s) for s in (net.W, (6, 3), (6, 3), (3, 4)))


def test_groups_follow_the_layout():
    W1, W2 = net.unpack(group_precisions(net, 1, 2, 3, 4))
    assert (W1 == [2, 1, 1, 1]).all()
    assert (W2 == [4, 3, 3, 3, 3]).all()


def test_early_stopping_returns_the_best_iterate():
    training, validation = (X, tau[:, :2]), (X + 0.3, tau[:, 1:])
    best, errors = early_stopping(net, w, training, validation, steps=30)
    assert_allclose(net.error(best, *validation)[0], errors[:, 1].min())
    assert (np.diff(errors[:, 0]) <= 0).all()


def test_tangent_penalty_against_the_jacobian():
    def direct(v):
        return 0.7 * np.sum(np.einsum("nki,ni->nk", net.jacobian(v, X), tau) ** 2) / 2

    value, slope = tangent_penalty(net, X, tau, 0.7)(w)
    assert_allclose(value, direct(w))
    assert_allclose(slope, gradient(direct, w), atol=1e-7)


def test_soft_sharing_against_scipy():
    def direct(v, m):
        return -np.log(norm.pdf(v[:, None], m[0], np.exp(m[1] / 2)) @ softmax(m[2])).sum()

    value, d_w, d_mixture = soft_sharing(w, mixture)
    assert_allclose(value, direct(w, mixture))
    assert_allclose(d_w, gradient(lambda v: direct(v, mixture), w), atol=1e-7)
    assert_allclose(d_mixture, gradient(lambda m: direct(w, m), mixture), atol=1e-7)
    assert all(np.isfinite(part).all() for part in soft_sharing(1e6 * w, mixture))


def test_the_floor_stops_a_collapse():
    target = np.array([-2.0, -2.0, 3.0, 3.0])
    start = [[-1, 2], [0, 0], [0, 0]]
    v, m = train_soft_sharing(
        lambda v: (np.sum((v - target) ** 2) / 2, v - target), target, start, 0.1
    )
    assert_allclose(v, target, atol=0.01)
    assert_allclose(np.exp(m[1] / 2), 0.05)


def test_bad_input():
    with pytest.raises(ValueError, match="tau"):
        tangent_penalty(net, X, tau[1:], 1)
    with pytest.raises(ValueError, match="mixture"):
        soft_sharing(w, mixture.T)
    with pytest.raises(ValueError, match="negative"):
        group_precisions(net, 1, -1, 1, 1)
