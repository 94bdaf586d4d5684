import numpy as np
import pytest

from prml.network_sampling import (
    Node,
    ancestral,
    likelihood_weighted,
    logic_sampling,
    uniform_sampling,
)
from prml.sampling import importance_weights, log_normaliser_ratio

_rng = np.random.default_rng(114)
A, B = _rng.dirichlet([3, 3]), _rng.dirichlet([2, 2, 2], 2)
C, D = _rng.dirichlet([2] * 4, (3, 2)), _rng.dirichlet([2, 2], 4)
NODES = [Node((), A), Node((0,), B), Node((1, 0), C), Node((2,), D)]
JOINT = np.einsum("a,ab,bac,cd->abcd", A, B, C, D)
L = 100_000


def frequencies(Z, w):
    counts = np.zeros(JOINT.shape)
    np.add.at(counts, tuple(Z.T), w)
    return counts


def test_ancestral_matches_the_joint():
    Z = ancestral(NODES, L, np.random.default_rng(0))
    assert (np.abs(frequencies(Z, 1 / L) - JOINT) < 4.5 * np.sqrt(JOINT / L)).all()


@pytest.mark.parametrize("evidence", [{}, {2: 3}, {0: 1, 3: 0}])
def test_all_three_match_enumeration(evidence):
    rng, joint = np.random.default_rng(1), JOINT.copy()
    for i, state in evidence.items():
        joint *= np.indices(JOINT.shape)[i] == state
    posterior = pytest.approx(joint / joint.sum(), abs=0.012)
    Z = logic_sampling(NODES, evidence, L, rng)
    assert frequencies(Z, 1 / len(Z)) == posterior
    assert len(Z) / L == pytest.approx(joint.sum(), rel=0.04)
    for method in (uniform_sampling, likelihood_weighted):
        Z, log_r = method(NODES, evidence, L, rng)
        assert frequencies(Z, importance_weights(log_r)) == posterior
    assert np.exp(log_normaliser_ratio(log_r)) == pytest.approx(joint.sum(), rel=0.02)


def test_impossible_and_very_unlikely_evidence():
    rng = np.random.default_rng(2)
    nodes = [Node((), [0, 1, 0]), Node((0,), np.eye(3))]
    assert (ancestral(nodes, 50, rng) == 1).all()
    assert logic_sampling(nodes, {1: 2}, 50, rng).shape == (0, 2)
    assert np.isneginf(likelihood_weighted(nodes, {1: 2}, 50, rng)[1]).all()
    rare = [Node((), [1e-9, 1 - 1e-9])] * 100
    log_r = likelihood_weighted(rare, dict.fromkeys(range(100), 0), 3, rng)[1]
    assert log_r == pytest.approx(100 * np.log(1e-9))


@pytest.mark.parametrize("method", [logic_sampling, uniform_sampling, likelihood_weighted])
@pytest.mark.parametrize(
    ("nodes", "evidence", "count"),
    [
        ([Node((0,), np.eye(2))], {}, 5),
        ([Node((), [0.5, 0.6])], {}, 5),
        ([Node((), [1.5, -0.5])], {}, 5),
        ([Node((), A), Node((0,), np.eye(3))], {}, 5),
        (NODES, {4: 0}, 5),
        (NODES, {0: -1}, 5),
        (NODES, {}, 0),
    ],
)
def test_bad_input(method, nodes, evidence, count):
    with pytest.raises(ValueError):
        method(nodes, evidence, count, np.random.default_rng(0))
