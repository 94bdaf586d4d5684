import numpy as np
import pytest
from numpy.testing import assert_allclose

from prml.factor_graph import (
    FactorGraph,
    chain,
    chain_marginals,
    joint_table,
    loopy_belief_propagation,
    max_sum,
    sum_product,
)

SIZES = {"a": 2, "b": 3, "c": 4, "d": 2, "e": 3, "g": 2, "h": 3}
RING = {s: (s, [[2, 1], [1, 3]]) for s in ("ab", "bc", "ca")}


@pytest.mark.parametrize("seed", range(12))
def test_forest_against_enumeration(seed):
    rng = np.random.default_rng(seed)
    factors = {}
    for scope in ("ba", "cbd", "eb", "c", "hg"):
        table = rng.integers(0, 4, [SIZES[x] for x in scope])  # zeros and ties
        table.flat[0] = 1
        factors["f" + scope] = (scope, table)
    graph = FactorGraph(factors).clamp({"d": 0} if seed % 2 else {})
    joint, names = joint_table(graph), "".join(graph.states)
    exact, loopy = sum_product(graph), loopy_belief_propagation(graph, damping=seed % 3 / 4)
    assert loopy.converged
    assert_allclose(exact.log_Z, np.log(joint.sum()))
    for x in names:
        p = np.einsum(f"{names}->{x}", joint) / joint.sum()
        assert_allclose(exact.marginals[x], p)
        assert_allclose(loopy.marginals[x], p, atol=1e-7)
    for f, (scope, _) in factors.items():
        assert_allclose(
            exact.factor_marginals[f], np.einsum(f"{names}->{scope}", joint) / joint.sum()
        )
    best, log_max = max_sum(graph)
    assert joint[tuple(best.values())] == joint.max()
    assert_allclose(log_max, np.log(joint.max()))


def test_chain_against_enumeration():
    rng = np.random.default_rng(0)
    psi = [rng.random(shape) for shape in ((2, 3), (3, 4), (4, 2))]
    joint = np.einsum("ab,bc,cd->abcd", *psi)
    assert_allclose(joint_table(chain(psi)), joint)
    marginals, log_Z = chain_marginals(psi)
    assert_allclose(log_Z, np.log(joint.sum()))
    for x, p in zip("abcd", marginals, strict=True):
        assert_allclose(p, np.einsum(f"abcd->{x}", joint) / joint.sum())


def test_long_chain_of_tiny_potentials():
    psi = [np.array([[3e-200, 1e-200], [1e-200, 3e-200]])] * 1200
    for log_Z in (sum_product(chain(psi)).log_Z, chain_marginals(psi)[1]):
        assert_allclose(log_Z, np.log(2) + 1200 * np.log(4e-200))


def test_single_loop_belief_is_the_leading_eigenvector_squared():
    v = np.linalg.eigh([[2, 1], [1, 3]])[1][:, -1]
    assert_allclose(loopy_belief_propagation(FactorGraph(RING)).marginals["a"], v**2)
    assert not loopy_belief_propagation(FactorGraph(RING), sweeps=2).converged


@pytest.mark.parametrize("algorithm", [sum_product, max_sum])
def test_loops_and_impossible_evidence_are_refused(algorithm):
    with pytest.raises(ValueError, match="loop"):
        algorithm(FactorGraph(RING))
    with pytest.raises(ValueError, match="probability zero"):
        algorithm(chain([np.eye(2)]).clamp({"x1": 0, "x2": 1}))


@pytest.mark.parametrize(
    "factor", [("a", [1, -1]), ("a", [np.nan, 1]), ("bc", [1, 1]), ("a", [1, 1, 1]), ("g", [1])]
)
def test_bad_factors(factor):
    with pytest.raises(ValueError):
        FactorGraph({"g": ("a", [1, 2]), "f": factor})
