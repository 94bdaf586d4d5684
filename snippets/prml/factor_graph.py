"""Message passing for discrete variables (Section 8.4). Messages are stored as logarithms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from prml.arrays import Array, finite, require_positive

Link = tuple[str, str]  # (sender, receiver)
Messages = dict[Link, Array]


class FactorGraph:
    """The product (8.59), not necessarily normalised, from {name: (variables, table)}.

    A table has one axis for each of its variables, whose states are 0, 1, ... It may hold zeros.
    """

    def __init__(self, factors: Mapping[str, tuple[Sequence[str], ArrayLike]]) -> None:
        if not factors:
            raise ValueError("a factor graph needs at least one factor")
        self.tables: dict[str, Array] = {}
        self.log_f: dict[str, Array] = {}
        self.states: dict[str, int] = {}
        self.ne: dict[str, list[str]] = {}
        for f, (variables, values) in factors.items():
            table = finite(f, values).copy()
            if not 0 < table.ndim == len(variables) == len(set(variables)):
                raise ValueError(f"{f} needs one axis for each of its distinct variables")
            if (table < 0).any() or not table.any():
                raise ValueError(f"{f} must be non-negative, with a positive entry")
            self.tables[f], self.ne[f] = table, list(variables)
            with np.errstate(divide="ignore"):
                self.log_f[f] = np.log(table)
            for x, K in zip(variables, table.shape, strict=True):
                if x in factors:
                    raise ValueError(f"{x} names both a variable and a factor")
                if self.states.setdefault(x, K) != K:
                    raise ValueError(f"the factors disagree on the number of states of {x}")
                self.ne.setdefault(x, []).append(f)

    def clamp(self, observed: Mapping[str, int]) -> "FactorGraph":
        """A new graph, with an indicator factor on each observed variable."""
        factors = {f: (self.ne[f], table) for f, table in self.tables.items()}
        for x, k in observed.items():
            if k not in range(self.states.get(x, 0)):
                raise ValueError(f"there is no variable {x} with a state {k}")
            factors[f"I({x}={k})"] = ([x], 1.0 * (np.arange(self.states[x]) == k))
        return FactorGraph(factors)


@dataclass(frozen=True)
class Beliefs:
    """Exact results: (K,) for each variable, and for each factor an array shaped like its table."""

    marginals: dict[str, Array]
    factor_marginals: dict[str, Array]
    log_Z: float
    log_messages: Messages


@dataclass(frozen=True)
class LoopyBeliefs:
    """Approximate marginals, and the largest change of a log message in each sweep."""

    marginals: dict[str, Array]
    changes: list[float]
    converged: bool


def gather(graph: FactorGraph, mu: Messages, node: str, skip: str | None = None) -> Array:
    """ln of the node's factor, if it is one, times its incoming messages except that of `skip`."""
    total = graph.log_f[node] if node in graph.log_f else np.zeros(graph.states[node])
    for axis, sender in enumerate(graph.ne[node]):
        if sender != skip:
            shape = [1] * total.ndim
            shape[axis if node in graph.log_f else 0] = -1
            total = total + mu[sender, node].reshape(shape)
    return total


def message(graph: FactorGraph, mu: Messages, sender: str, receiver: str) -> Array:
    """ln of one sum-product message, (K,). At a leaf this reduces to (8.70) or (8.71)."""
    total = gather(graph, mu, sender, skip=receiver)
    if sender in graph.states:
        return total  # (8.69)
    rows = _rows(graph, total, sender, receiver)
    return np.asarray(np.logaddexp.reduce(rows, axis=1))  # (8.66)


def sum_product(graph: FactorGraph) -> Beliefs:
    """Every marginal of a tree, or of several separate trees, in two sweeps."""
    roots, outward = schedule(graph)
    inward = [(child, parent) for parent, child in reversed(outward)]
    mu: Messages = {}
    for sender, receiver in inward + outward:
        mu[sender, receiver] = message(graph, mu, sender, receiver)
    marginals = {x: _normalised(gather(graph, mu, x)) for x in graph.states}  # (8.63)
    joints = {f: _normalised(gather(graph, mu, f)) for f in graph.log_f}  # (8.72)
    log_Z = sum(np.logaddexp.reduce(gather(graph, mu, x)) for x in roots)
    return Beliefs(marginals, joints, float(log_Z), mu)


def max_sum(graph: FactorGraph) -> tuple[dict[str, int], float]:
    """A most probable configuration of a tree, and ln of its product of factors (without 1/Z)."""
    roots, outward = schedule(graph)
    mu: Messages = {}
    phi = {}
    for parent, child in reversed(outward):
        total = gather(graph, mu, child, skip=parent)
        if child in graph.states:
            mu[child, parent] = total  # (8.94)
        else:
            rows = _rows(graph, total, child, parent)
            mu[child, parent] = rows.max(axis=1)  # (8.93)
            phi[child] = rows.argmax(axis=1)  # (8.101)
    log_max = float(sum(gather(graph, mu, x).max() for x in roots))  # (8.97)
    _require_possible(log_max)
    best = {x: int(gather(graph, mu, x).argmax()) for x in roots}  # (8.98)
    for x, f in outward:
        if f in phi:
            others = [m for m in graph.ne[f] if m != x]
            index = int(phi[f][best[x]])  # (8.102), for all the factor's other variables at once
            for m in reversed(others):
                index, best[m] = divmod(index, graph.states[m])
    return {x: best[x] for x in graph.states}, log_max


def loopy_belief_propagation(
    graph: FactorGraph, *, sweeps: int = 200, damping: float = 0.0, tol: float = 1e-9
) -> LoopyBeliefs:
    """Sum-product on any graph. A sweep updates all variables' messages, then all factors'.

    A factor's new message is mixed, in logs, with a share `damping` of its old one.
    """
    require_positive(sweeps=sweeps, tol=tol)
    if not 0 <= damping < 1:
        raise ValueError(f"damping must lie in [0, 1), not {damping}")
    links = [(f, x) for f in graph.log_f for x in graph.ne[f]]
    mu = {(f, x): np.full(graph.states[x], -np.log(graph.states[x])) for f, x in links}
    changes: list[float] = []
    for _ in range(sweeps):
        for f, x in links:
            mu[x, f] = message(graph, mu, x, f)
        change = 0.0
        for f, x in links:
            old, new = mu[f, x], _log_normalised(message(graph, mu, f, x))
            # In logs: a tiny entry may still decide a marginal. Entries on their way to zero
            # never settle there, so they count only down to the smallest float.
            gap = np.maximum(new, -745) - np.maximum(old, -745)
            change = max(change, float(np.abs(gap).max()))
            if damping:
                new = _log_normalised(damping * old + (1 - damping) * new)
            mu[f, x] = new
        changes.append(change)
        if change < tol:
            break
    marginals = {x: _normalised(gather(graph, mu, x)) for x in graph.states}
    return LoopyBeliefs(marginals, changes, changes[-1] < tol)


def chain(potentials: Sequence[ArrayLike]) -> FactorGraph:
    """The chain (8.49) on x1, ..., xN, whose factor psi{n} joins x{n} and x{n+1}."""
    return FactorGraph(
        {f"psi{n}": ([f"x{n}", f"x{n + 1}"], psi) for n, psi in enumerate(potentials, 1)}
    )


def chain_marginals(potentials: Sequence[ArrayLike]) -> tuple[list[Array], float]:
    """The N marginals and ln Z, from N - 1 matrices psi[x_n, x_{n+1}]."""
    log_psi = list(chain(potentials).log_f.values())
    alpha, beta = [np.zeros(log_psi[0].shape[0])], [np.zeros(log_psi[-1].shape[1])]
    for table in log_psi:
        alpha.append(np.logaddexp.reduce(alpha[-1][:, None] + table, axis=0))  # (8.55)
    for table in reversed(log_psi):
        beta.append(np.logaddexp.reduce(table + beta[-1], axis=1))  # (8.57)
    marginals = [_normalised(a + b) for a, b in zip(alpha, beta[::-1], strict=True)]  # (8.54)
    return marginals, float(np.logaddexp.reduce(alpha[-1]))


def schedule(graph: FactorGraph) -> tuple[list[str], list[Link]]:
    """A root variable for each tree, and the links (parent, child) from the roots outwards."""
    parent: dict[str, str | None] = {}
    roots, outward = [], []
    for root in graph.states:
        if root in parent:
            continue
        roots.append(root)
        parent[root], stack = None, [root]
        while stack:
            node = stack.pop()
            for child in graph.ne[node]:
                if child == parent[node]:
                    continue
                if child in parent:
                    raise ValueError("the graph has a loop: use loopy_belief_propagation")
                parent[child] = node
                outward.append((node, child))
                stack.append(child)
    return roots, outward


def joint_table(graph: FactorGraph) -> Array:
    """Brute force: the product of all factors, with axes in the order of `graph.states`."""
    if np.log2(list(graph.states.values())).sum() > 24:
        raise ValueError("the joint table would have more than 2**24 entries")
    index = dict(
        zip(graph.states, np.indices(tuple(graph.states.values()), sparse=True), strict=True)
    )
    joint = np.ones(tuple(graph.states.values()))
    for f, table in graph.tables.items():
        joint *= table[tuple(index[x] for x in graph.ne[f])]
    return joint


def _rows(graph: FactorGraph, table: Array, f: str, x: str) -> Array:
    """A factor's table, with a row for each state of x."""
    return np.moveaxis(table, graph.ne[f].index(x), 0).reshape(graph.states[x], -1)


def _require_possible(log_max: float) -> None:
    if log_max == -np.inf:
        raise ValueError("every configuration has probability zero")


def _log_normalised(log_p: Array) -> Array:
    _require_possible(log_p.max())
    shifted = log_p - log_p.max()
    return np.asarray(shifted - np.log(np.exp(shifted).sum()))


def _normalised(log_p: Array) -> Array:
    return np.exp(_log_normalised(log_p))
