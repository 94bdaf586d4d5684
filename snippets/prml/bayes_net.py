"""Directed graphical models (Sections 8.1 and 8.2). A graph is its (parent, child) arrows."""

from collections.abc import Collection, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import rel_entr

from prml.arrays import Array, checked, finite, require_count, require_positive
from prml.factor_graph import FactorGraph, joint_table
from prml.gaussian import Gaussian
from prml.markov_field import Edge, moralise, separated


def topological_order(arrows: Collection[Edge]) -> list[str]:
    """The nodes, every parent before its children."""
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for parent, child in arrows:
        sorter.add(child, parent)
    try:
        return list(sorter.static_order())
    except CycleError:
        raise ValueError("the graph has a directed cycle") from None


def d_separated(
    arrows: Collection[Edge], A: Collection[str], B: Collection[str], C: Collection[str] = ()
) -> bool:
    """Whether C blocks every path from A to B. A name on no arrow is an isolated node."""
    kept = {*A, *B, *C}
    for node in reversed(topological_order(arrows)):  # children first, so one pass is enough
        if node in kept:
            kept |= {parent for parent, child in arrows if child == node}
    links = moralise((parent, child) for parent, child in arrows if child in kept)
    return separated(links, A, B, C)


def markov_blanket(arrows: Collection[Edge], x: str) -> set[str]:
    """The parents, children and co-parents of x."""
    topological_order(arrows)  # refuses a cycle
    children = {child for parent, child in arrows if parent == x}
    parents = {parent for parent, child in arrows if child == x or child in children}
    return (parents | children) - {x}


def random_joint(
    states: Mapping[str, int], arrows: Collection[Edge], rng: np.random.Generator
) -> Array:
    """The product (8.5) of random tables. Its axes follow `states`, {node: number of states}."""
    if unknown := set(topological_order(arrows)) - set(states):
        raise ValueError(f"no number of states is given for {sorted(unknown)}")
    factors = {}
    for x, K in states.items():
        require_count(K=K)
        pa = [parent for parent in states if (parent, x) in arrows]
        factors[f"p({x})"] = ([*pa, x], rng.dirichlet(np.ones(K), [states[j] for j in pa]))
    graph = FactorGraph(factors)
    return joint_table(graph).transpose([list(graph.states).index(x) for x in states])


def dependence(p: ArrayLike, A: Sequence[int], B: Sequence[int], C: Sequence[int] = ()) -> float:
    """Mutual information, in nats, of axes A and B of a joint table, given axes C.

    It is zero, up to rounding, exactly when (8.21) holds.
    """
    P, axes = finite("p", p), [*A, *B, *C]
    if (P < 0).any() or abs(P.sum() - 1) > 1e-9:
        raise ValueError("p must hold probabilities that sum to 1")
    if len(set(axes)) < len(axes) or not set(axes) <= set(range(P.ndim)):
        raise ValueError("A, B and C must be disjoint axes of p")
    abc = P.sum(axis=tuple(set(range(P.ndim)) - set(axes)), keepdims=True)
    ac, bc = abc.sum(axis=tuple(B), keepdims=True), abc.sum(axis=tuple(A), keepdims=True)
    c = ac.sum(axis=tuple(A), keepdims=True)
    # Two ratios, since the product p(a, c) p(b, c) can underflow.
    a_bc, a_c = abc / np.where(bc > 0, bc, 1), ac / np.where(c > 0, c, 1)
    return max(float((bc * rel_entr(a_bc, a_c)).sum()), 0.0)


def gaussian_moments(W: ArrayLike, b: ArrayLike, v: ArrayLike) -> Gaussian:
    """The joint of the network (8.11), from W (D, D), b (D,) and the variances v (D,)."""
    W, b, v = _linear_network(W, b, v)
    mu, Sigma = np.zeros_like(b), np.zeros_like(W)
    for j in range(len(b)):
        mu[j] = W[j] @ mu + b[j]  # (8.15)
        Sigma[j, :j] = Sigma[:j, j] = Sigma[:j] @ W[j]  # (8.16), i < j
        Sigma[j, j] = Sigma[j] @ W[j] + v[j]  # (8.16), i = j
    return Gaussian(mu, Sigma)


def sample_linear_gaussian(
    W: ArrayLike, b: ArrayLike, v: ArrayLike, N: int, rng: np.random.Generator
) -> Array:
    """N ancestral samples (N, D) from the network (8.11)."""
    W, b, v = _linear_network(W, b, v)
    require_count(N=N)
    X = np.zeros((N, len(b)))
    for i in range(len(b)):
        X[:, i] = X @ W[i] + b[i] + np.sqrt(v[i]) * rng.normal(size=N)  # (8.14)
    return X


def _linear_network(W: ArrayLike, b: ArrayLike, v: ArrayLike) -> tuple[Array, Array, Array]:
    b = checked("b", b, None)
    W, v = checked("W", W, len(b), len(b)), checked("v", v, len(b))
    require_positive(v=v)
    if np.triu(W).any():
        raise ValueError("W must be strictly lower triangular: number parents before children")
    return W, b, v
