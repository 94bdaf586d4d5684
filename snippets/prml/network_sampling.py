"""Sampling a directed graph of discrete variables, with and without evidence."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prml.arrays import Array, checked, log_probability, require_count

States = NDArray[np.int64]


class Node(NamedTuple):
    """The indices of its parents, all earlier nodes, and table[*parents' states, own state]."""

    parents: tuple[int, ...]
    table: ArrayLike


def ancestral(nodes: Sequence[Node], L: int, rng: np.random.Generator) -> States:
    """L draws (L, M) from the joint distribution (11.4) of M nodes."""
    return likelihood_weighted(nodes, {}, L, rng)[0]


def logic_sampling(
    nodes: Sequence[Node], evidence: Mapping[int, int], L: int, rng: np.random.Generator
) -> States:
    """Those of L ancestral samples that match the evidence {node: state}; perhaps none."""
    _tables(nodes, evidence)
    Z = ancestral(nodes, L, rng)
    matches = (Z[:, list(evidence)] == list(evidence.values())).all(axis=1)
    return np.asarray(Z[matches])


def uniform_sampling(
    nodes: Sequence[Node], evidence: Mapping[int, int], L: int, rng: np.random.Generator
) -> tuple[States, Array]:
    """Samples (L, M) whose unobserved nodes are uniform, and their log weights (L,)."""
    tables = _tables(nodes, evidence)
    require_count(L=L)
    Z, log_r = np.zeros((L, len(nodes)), dtype=np.int64), np.zeros(L)
    for i, (node, table) in enumerate(zip(nodes, tables, strict=True)):
        Z[:, i] = evidence[i] if i in evidence else rng.integers(table.shape[-1], size=L)
        log_r += log_probability(table[tuple(Z[:, j] for j in (*node.parents, i))])  # (11.4)
    return Z, log_r


def likelihood_weighted(
    nodes: Sequence[Node], evidence: Mapping[int, int], L: int, rng: np.random.Generator
) -> tuple[States, Array]:
    """Ancestral samples (L, M) with the evidence held fixed, and their log weights (L,)."""
    tables = _tables(nodes, evidence)
    require_count(L=L)
    Z, log_r = np.zeros((L, len(nodes)), dtype=np.int64), np.zeros(L)
    for i, (node, table) in enumerate(zip(nodes, tables, strict=True)):
        p = table[tuple(Z[:, j] for j in node.parents)]  # p(z_i | pa_i), a row for each sample
        if i in evidence:
            Z[:, i] = evidence[i]
            log_r += log_probability(p[..., evidence[i]])  # (11.24)
        else:
            h = p.cumsum(axis=-1)  # (11.6), with a sum for the integral
            Z[:, i] = (rng.random((L, 1)) * h[..., -1:] >= h[..., :-1]).sum(axis=1)
    return Z, log_r


def _tables(nodes: Sequence[Node], evidence: Mapping[int, int]) -> list[Array]:
    tables: list[Array] = []
    for i, (parents, values) in enumerate(nodes):
        if len(set(parents)) < len(parents) or any(j not in range(i) for j in parents):
            raise ValueError(f"the parents of node {i} must be distinct earlier nodes")
        table = checked(f"table {i}", values, *(tables[j].shape[-1] for j in parents), None)
        if (table < 0).any() or np.abs(table.sum(axis=-1) - 1).max() > 1e-9:
            raise ValueError(f"table {i} must hold probabilities that sum to 1 on its last axis")
        tables.append(table)
    for i, state in evidence.items():
        if i not in range(len(tables)) or state not in range(tables[i].shape[-1]):
            raise ValueError(
                f"the evidence names a node or state that does not exist: {i}, {state}"
            )
    return tables
