"""Classification and regression trees (CART): grow greedily, then prune.

Optional `weights` (N,) say how many times each point counts; a point of weight 0 is left out.
`min_leaf` counts points, whatever their weights. The root has depth 0, so a stump has depth 1.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import entr

from prml.arrays import Array, checked, require_count
from prml.labels import Labels, one_of_k

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Impurity = Callable[[Array], Array]

LEAF = -1
TIE = 1e-12  # costs that differ by a smaller fraction than this are equal


class Tree(NamedTuple):
    """One entry for each node. Node 0 is the root, and children come after their parent.

    A point goes to `left` if x[variable] <= theta, and to `right` otherwise. At a leaf, those
    three integers are LEAF. `y` is what the node would predict as a leaf: a mean, (nodes,), or
    class proportions, (nodes, K). `Q` is the training error that it would then make, for use in
    pruning: the sum of squares (14.30), or the number of misclassified points.
    """

    variable: Indices
    theta: Array
    left: Indices
    right: Indices
    N: Array
    y: Array
    Q: Array
    D: int

    @property
    def leaves(self) -> Indices:
        return np.flatnonzero(self.variable == LEAF)


@dataclass(frozen=True, eq=False)
class Subtrees(Sequence[Tree]):
    """Nested subtrees, each built when asked for: to hold them all would take quadratic space.

    Subtree i splits the nodes of `tree` for which i < until, (nodes,).
    """

    tree: Tree
    until: Indices

    def __len__(self) -> int:
        return int(self.until[0]) + 1

    @overload
    def __getitem__(self, i: int) -> Tree: ...
    @overload
    def __getitem__(self, i: slice) -> list[Tree]: ...
    def __getitem__(self, i: int | slice) -> Tree | list[Tree]:
        steps = range(len(self))
        if isinstance(i, slice):
            return [self[step] for step in steps[i]]
        return _subtree(self.tree, steps[i] < self.until)


def cross_entropy(p: Array) -> Array:
    """The impurity of class proportions: (..., K) -> (...)."""
    return np.asarray(entr(p).sum(axis=-1))  # (14.32)


def gini(p: Array) -> Array:
    """The impurity of class proportions: (..., K) -> (...)."""
    return np.asarray((p * (1 - p)).sum(axis=-1))  # (14.33)


def misclassification(p: Array) -> Array:
    """The error rate of predicting the commonest class: (..., K) -> (...)."""
    return np.asarray(1 - p.max(axis=-1))


def regression_tree(
    X: ArrayLike,
    t: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    max_depth: int | None = None,
    min_leaf: int = 1,
) -> Tree:
    """Grow a tree on X (N, D) and t (N,) by least squares."""
    X = checked("X", X, None, None)
    T = checked("t", t, len(X))[:, None]
    tree = _grow(X, T, weights, None, max_depth, min_leaf)
    return tree._replace(y=tree.y[:, 0])


def classification_tree(
    X: ArrayLike,
    labels: ArrayLike,
    K: int | None = None,
    *,
    impurity: Impurity = gini,
    weights: ArrayLike | None = None,
    max_depth: int | None = None,
    min_leaf: int = 1,
) -> Tree:
    """Grow a tree on X (N, D) and labels (N,) from 0 to K - 1. A leaf costs N_tau * impurity."""
    X = checked("X", X, None, None)
    T = one_of_k(checked("labels", labels, len(X)), K)
    return _grow(X, T, weights, impurity, max_depth, min_leaf)


def leaf_of(tree: Tree, X: ArrayLike) -> Indices:
    """The node at which each row of X (N, D) ends, (N,)."""
    X = checked("X", X, None, tree.D)
    node = np.zeros(len(X), dtype=np.intp)
    n = np.arange(len(X))
    while (n := n[tree.variable[node[n]] != LEAF]).size:
        here = node[n]
        goes_left = X[n, tree.variable[here]] <= tree.theta[here]
        node[n] = np.where(goes_left, tree.left[here], tree.right[here])
    return node


def predict(tree: Tree, X: ArrayLike) -> Array:
    """The mean (N,), or the class proportions (N, K), in the leaf of each row of X (N, D)."""
    return tree.y[leaf_of(tree, X)]


def classify(tree: Tree, X: ArrayLike) -> Labels:
    """The commonest class in the leaf of each row of X (N, D), (N,). Ties go to the lowest."""
    if tree.y.ndim != 2:
        raise ValueError("a regression tree has no classes: use predict")
    return np.asarray(predict(tree, X).argmax(axis=1), dtype=np.int64)


def prune(tree: Tree, lam: float) -> Tree:
    """The smallest of the subtrees that minimise (14.31)."""
    if not 0 <= lam < np.inf:
        raise ValueError(f"lam must be finite and not negative, not {lam}")
    C = tree.Q + lam  # the cost of each node as a leaf
    splits = np.zeros(len(C), dtype=bool)
    for node in np.flatnonzero(tree.variable != LEAF)[::-1]:  # children before parents
        below = C[tree.left[node]] + C[tree.right[node]]
        if below < C[node] * (1 - TIE):
            C[node], splits[node] = below, True
    return _subtree(tree, _reachable(tree, splits))


def pruning_path(tree: Tree) -> tuple[Array, Sequence[Tree]]:
    """Every answer that `prune` can give, largest first, and the lam from which each holds."""
    tree = prune(tree, 0)
    Q, left, right = tree.Q.tolist(), tree.left.tolist(), tree.right.tolist()
    inner = np.flatnonzero(tree.variable != LEAF).tolist()
    # Each branch's links, weakest first, as (saving for each extra leaf, extra leaves, node).
    links: dict[int, list[tuple[float, int, int]]] = {}
    for n in reversed(inner):  # children before parents
        below = sorted(links.pop(left[n], []) + links.pop(right[n], []))
        saving, extra = Q[n] - Q[left[n]] - Q[right[n]], 1
        while below and below[-1][0] >= saving / extra:  # a stronger link lasts until n goes
            rate, leaves, _ = below.pop()
            saving, extra = saving + rate * leaves, extra + leaves
        links[n] = [*below, (saving / extra, extra, n)]
    lams, until = [0.0], np.zeros(len(Q), dtype=np.intp)
    for lam, extra, n in links.get(0, []):
        if len(lams) == 1 or lam - lams[-1] > TIE * Q[n] / extra:  # tied links go together
            lams.append(lam)
        until[n] = len(lams) - 1
    for n in inner:  # the other nodes go with their parents
        for child in (left[n], right[n]):
            if left[child] != LEAF and not until[child]:
                until[child] = until[n]
    return np.array(lams), Subtrees(tree, until)


def regions(tree: Tree, lower: ArrayLike, upper: ArrayLike) -> tuple[Array, Array]:
    """Opposite corners (nodes, D) of each node's part of the box from lower (D,) to upper (D,)."""
    low = np.tile(checked("lower", lower, tree.D), (len(tree.Q), 1))
    high = np.tile(checked("upper", upper, tree.D), (len(tree.Q), 1))
    if (low > high).any():
        raise ValueError("lower must not exceed upper")
    for node in np.flatnonzero(tree.variable != LEAF):
        i, children = tree.variable[node], [tree.left[node], tree.right[node]]
        low[children], high[children] = low[node], high[node]
        cut = np.clip(tree.theta[node], low[node, i], high[node, i])
        high[children[0], i] = low[children[1], i] = cut
    return low, high


def _best_split(
    x: Array, w: Array, T: Array, size: Indices, impurity: Impurity, min_leaf: int
) -> tuple[Indices, Array]:
    """The variable (B,) and threshold (B,) that cost least, for B nodes with size (B,) points.

    Inputs x are (D, B, N), weights w (D or 1, B, N) and targets T (D, B, N, K). Row i is sorted
    by x_i, then padded with points of weight 0. A node that cannot be cut gets the variable LEAF.
    """
    _, B, N = x.shape

    def running_cost(w: Array, wT: Array) -> Array:
        """The cost of a leaf with the first 1, 2, ..., N - 1 points of each row."""
        N_tau: Array = w[:, :, :-1].cumsum(axis=2)
        with np.errstate(invalid="ignore"):  # padding alone gives 0/0; such cuts are barred below
            means = wT[:, :, :-1].cumsum(axis=2) / N_tau[..., None]
        return N_tau * impurity(means)

    wT = w[..., None] * T
    cost = running_cost(w, wT) + running_cost(w[:, :, ::-1], wT[:, :, ::-1])[:, :, ::-1]
    on_left = np.arange(1, N)
    too_few = np.minimum(on_left, size[:, None] - on_left) < min_leaf
    cost[too_few | (x[:, :, :-1] == x[:, :, 1:])] = np.inf  # nor can a cut part equal values
    cost = cost.swapaxes(0, 1).reshape(B, -1)
    least = cost.min(axis=1)
    # Of equal costs take the first variable, then the lowest cut, whatever the round-off.
    best = cost <= (least + TIE * abs(least))[:, None]
    i, cut = np.divmod(best.argmax(axis=1), N - 1)
    below, above = x[i, np.arange(B), [cut, cut + 1]]
    middle = below / 2 + above / 2
    theta = np.where((below <= middle) & (middle < above), middle, below)
    return np.where(least < np.inf, i, LEAF), theta


def _minus_square(mean: Array) -> Array:
    """A leaf's variance, less its mean of t^2. No cut can change the total of that second part."""
    return -(mean[..., 0] ** 2)


def _grow(
    X: Array,
    T: Array,
    weights: ArrayLike | None,
    impurity: Impurity | None,
    max_depth: int | None,
    min_leaf: int,
) -> Tree:
    """Split until the limits forbid it, even where a split gains nothing. None is regression."""
    require_count(min_leaf=min_leaf)
    if max_depth is not None:
        require_count(0, max_depth=max_depth)
    if X.size == 0:
        raise ValueError("X must not be empty")
    w_all = np.ones(len(X)) if weights is None else checked("weights", weights, len(X))
    if (w_all < 0).any() or not w_all.any():
        raise ValueError("weights must not be negative, nor all zero")

    # A node holds `size` columns of `order`, from `first` on, in which row i is sorted by x_i.
    # Its children inherit that order, so only the root sorts.
    D, used = X.shape[1], np.flatnonzero(w_all)
    columns, starts = X.T.ravel(), len(X) * np.arange(D)[:, None, None]
    order = used[np.argsort(X[used].T, kind="stable")]
    most, total, waiting = 2 * len(used) - 1, 1, np.array([0])
    variable, left = np.full(most, LEAF), np.full(most, LEAF)
    first, size, depth = np.full(most, 0), np.full(most, len(used)), np.full(most, 0)
    theta, N, Q, y = np.zeros(most), np.zeros(most), np.zeros(most), np.zeros((most, T.shape[1]))
    while waiting.size:
        batch = _batch(D * size[waiting])
        nodes, waiting = waiting[batch], waiting[~batch]
        k = np.arange(size[nodes].max())
        real = k < size[nodes, None]  # the rest is padding: copies of the first point
        places = first[nodes, None] + k * real
        n = order[0].take(places)
        leaves = _as_leaves(w_all[n] * real, T.take(n, axis=0), impurity is None)
        N[nodes], y[nodes], Q[nodes], mixed = leaves
        splits = mixed & (depth[nodes] != max_depth) & (size[nodes] >= 2 * min_leaf)
        if not splits.any():
            continue
        nodes, real, places = nodes[splits], real[splits], places[splits]
        n = order.take(places, axis=1)
        w = real[None] * (1.0 if weights is None else w_all[n])  # equal weights need only one row
        targets = T.take(n, axis=0)
        if impurity is None:
            targets -= y[nodes, None]  # or a large mean would drown the spread in round-off
            targets /= np.abs(targets[0]).max(axis=1, keepdims=True)
        variable[nodes], theta[nodes] = _best_split(
            columns.take(n + starts), w, targets, size[nodes], impurity or _minus_square, min_leaf
        )
        # Share each node's columns between its children, the left one's in front.
        cut = variable[nodes] != LEAF
        real &= cut[:, None]
        goes_left = columns.take(n + len(X) * variable[nodes, None]) <= theta[nodes, None]
        on_left = (goes_left[0] & real).sum(axis=1)
        front = k < on_left[:, None]
        order[:, places[front]] = n.compress((goes_left & real).ravel()).reshape(D, -1)
        order[:, places[real & ~front]] = n.compress((~goes_left & real).ravel()).reshape(D, -1)
        nodes, on_left = nodes[cut], on_left[cut]
        children = total + np.arange(2 * len(nodes)).reshape(-1, 2).T
        left[nodes], depth[children] = children[0], depth[nodes] + 1
        first[children] = first[nodes], first[nodes] + on_left
        size[children] = on_left, size[nodes] - on_left
        total, waiting = total + children.size, np.append(waiting, children)
    right, theta = np.where(left == LEAF, LEAF, left + 1), np.where(left == LEAF, 0.0, theta)
    levels = [np.zeros(1, dtype=np.intp)]
    while (parents := levels[-1][left[levels[-1]] != LEAF]).size:
        levels.append(np.column_stack([left[parents], right[parents]]).ravel())
    return _renumbered(Tree(variable, theta, left, right, N, y, Q, D), np.concatenate(levels))


def _batch(entries: Indices) -> Mask:
    """Which nodes to split together, given the number of entries of X in each.

    Most nodes are too small to be worth a call each, so they are padded to share one array.
    """
    padded = int(entries.max())
    cheap = (entries > 0.7 * padded) | (len(entries) * padded < 2**12)  # to pad
    fits: Mask = (cheap.cumsum() - 1) * padded < 2**15  # in the processor's cache
    return cheap & fits


def _as_leaves(w: Array, T: Array, regression: bool) -> tuple[Array, Array, Array, Mask]:
    """N, y and Q of B nodes, and whether their targets differ, given w (B, N) and T (B, N, K)."""
    N = w.sum(axis=1)
    mixed = (T[:, :1] != T).any(axis=(1, 2))
    mean = np.einsum("bn,bnk->bk", w / N[:, None], T)  # (14.29)
    y = np.where(mixed[:, None], mean, T[:, 0])
    if regression:
        Q = np.vecdot(w, (T[:, :, 0] - y) ** 2)  # (14.30)
    else:
        Q = np.vecdot(w, 1 - T[np.arange(len(T)), :, y.argmax(axis=1)])
    return N, y, Q, mixed


def _reachable(tree: Tree, splits: Mask) -> Mask:
    """The marked nodes whose ancestors are all marked too."""
    reached: Mask = np.arange(len(splits)) == 0
    for node in np.flatnonzero(splits):
        reached[tree.left[node]] = reached[tree.right[node]] = reached[node]
    return splits & reached


def _subtree(tree: Tree, splits: Mask) -> Tree:
    """The tree that splits only the marked nodes. The parent of a marked node must be marked."""
    kept = np.zeros(len(splits), dtype=bool)
    kept[0] = kept[tree.left[splits]] = kept[tree.right[splits]] = True
    variable, theta = np.where(splits, tree.variable, LEAF), np.where(splits, tree.theta, 0.0)
    return _renumbered(tree._replace(variable=variable, theta=theta), np.flatnonzero(kept))


def _renumbered(tree: Tree, nodes: Indices) -> Tree:
    """These nodes alone, in this order."""
    number = np.empty(len(tree.Q), dtype=np.intp)
    number[nodes] = np.arange(len(nodes))
    variable = tree.variable[nodes]
    left, right = np.where(variable == LEAF, LEAF, number[[tree.left[nodes], tree.right[nodes]]])
    N, y, Q = tree.N[nodes], tree.y[nodes], tree.Q[nodes]
    return Tree(variable, tree.theta[nodes], left, right, N, y, Q, tree.D)
