import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from prml.tree import (
    LEAF,
    classification_tree,
    classify,
    cross_entropy,
    gini,
    leaf_of,
    misclassification,
    predict,
    prune,
    pruning_path,
    regions,
    regression_tree,
)


def data(N=120, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(N, 3)).astype(np.float32).astype(float)  # as scikit-learn rounds it
    t = np.sin(2 * X[:, 0]) + X[:, 1] + rng.normal(0, 0.5, N)
    return X, t, np.digitize(t, [-0.5, 0.7]), rng.uniform(0.2, 3, N)


def test_regression_matches_scikit_learn():
    X, t, _, w = data()
    tree = regression_tree(X, t, weights=w, min_leaf=4)
    reference = DecisionTreeRegressor(min_samples_leaf=4, random_state=0).fit(X, t, w)
    assert_allclose(predict(tree, X), reference.predict(X))
    path = reference.cost_complexity_pruning_path(X, t, w)
    lams, trees = pruning_path(tree)
    assert_allclose(lams, path.ccp_alphas * w.sum())
    assert_allclose([T.Q[T.leaves].sum() for T in trees], path.impurities * w.sum())


@pytest.mark.parametrize(("impurity", "name"), [(gini, "gini"), (cross_entropy, "entropy")])
def test_classification_matches_scikit_learn(impurity, name):
    X, _, labels, w = data(300)
    tree = classification_tree(X, labels, impurity=impurity, weights=w, max_depth=3, min_leaf=6)
    reference = DecisionTreeClassifier(criterion=name, max_depth=3, min_samples_leaf=6)
    new = data(seed=1)[0]
    assert_allclose(predict(tree, new), reference.fit(X, labels, w).predict_proba(new))
    assert_allclose(tree.Q[tree.leaves].sum(), w @ (classify(tree, X) != labels))


def test_stump_makes_the_fewest_weighted_errors():
    X, t, _, w = data(40)
    stump = classification_tree(X, t > 0, impurity=misclassification, weights=w, max_depth=1)
    errors = [
        w @ (((x <= theta) == side) != (t > 0)) for x in X.T for theta in x for side in (0, 1)
    ]
    assert_allclose(stump.Q[stump.leaves].sum(), min(errors))


def subtrees(tree, node=0):
    """The error and the number of leaves of every subtree."""
    found = [(tree.Q[node], 1)]
    if tree.variable[node] != LEAF:
        left, right = subtrees(tree, tree.left[node]), subtrees(tree, tree.right[node])
        found += [(a + b, m + n) for a, m in left for b, n in right]
    return found


@pytest.mark.parametrize("classes", [False, True])
def test_pruning_against_enumeration(classes):
    X, t, labels, _ = data()
    grow, targets = (classification_tree, labels) if classes else (regression_tree, t)
    tree = grow(X, targets, max_depth=4)
    lams, trees = pruning_path(tree)
    assert (np.diff(lams) > 0).all()
    for lam in [*lams, *np.geomspace(0.01, 300, 25)]:
        cost, size = min((round(Q + lam * size, 8), size) for Q, size in subtrees(tree))
        for best in prune(tree, lam), trees[np.searchsorted(lams, lam, side="right") - 1]:
            assert len(best.leaves) == size
            assert_allclose(best.Q[best.leaves].sum() + lam * size, cost, atol=1e-7)
            assert_array_equal(np.bincount(leaf_of(best, X))[best.leaves], best.N[best.leaves])


def test_a_split_that_gains_nothing_is_still_made():
    X, labels = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    tree = classification_tree(X, labels)
    assert_array_equal(classify(tree, X), labels)
    lams, trees = pruning_path(tree)
    assert_allclose(lams, [0, 2 / 3])
    assert [len(T.leaves) for T in trees] == [4, 1]


def test_weights_are_counts():
    X, t, _, _ = data()
    counts = np.random.default_rng(2).integers(0, 4, len(t))
    repeated = regression_tree(X.repeat(counts, axis=0), t.repeat(counts), max_depth=4)
    weighted = regression_tree(X, t, weights=counts, max_depth=4)
    assert_allclose(predict(weighted, X), predict(repeated, X))


@pytest.mark.parametrize(("scale", "shift"), [(1, 1e9), (1e-200, 0), (1e120, 0)])
def test_units_and_monotone_changes_of_input_do_not_matter(scale, shift):
    X, t, _, _ = data()
    moved = regression_tree(np.exp(X), scale * t + shift, min_leaf=5)
    assert_array_equal(leaf_of(moved, np.exp(X)), leaf_of(regression_tree(X, t, min_leaf=5), X))


def test_awkward_inputs():
    for X in [[1.0], [np.nextafter(1, 2)]], [[1e308], [1.7e308]], [[-1e308], [1e308]]:
        assert_array_equal(predict(regression_tree(X, [3, 5]), X), [3, 5])
    assert_array_equal(regression_tree([[2], [2]], [3, 5]).y, [4])
    assert classification_tree([[1]], [1], K=3).y.tolist() == [[0, 1, 0]]
    x = np.arange(1100)  # one point is peeled off at each level
    deep = classification_tree(x[:, None], x % 2)
    assert_array_equal(classify(prune(deep, 0), x[:, None]), x % 2)
    X, t, _, w = data()
    assert_allclose(predict(regression_tree(X, t, weights=w**150), X), t)


def test_regions_tile_the_box():
    X, t, _, _ = data()
    tree = regression_tree(X, t, min_leaf=5)
    low, high = regions(tree, [-1, -1, -1], [1, 2, 3])
    assert_allclose((high - low)[tree.leaves].prod(axis=1).sum(), 24)
    solid = tree.leaves[(high > low)[tree.leaves].all(axis=1)]
    assert_array_equal(leaf_of(tree, (low + high)[solid] / 2), solid)


def test_bad_input():
    X, t = np.array([[0.0], [1.0]]), [0, 1]
    tree = regression_tree(X, t)
    for call, message in [
        (lambda: regression_tree(X, [0]), "t must have shape"),
        (lambda: regression_tree(X * np.nan, t), "NaN"),
        (lambda: regression_tree(X[:0], []), "empty"),
        (lambda: regression_tree(X, t, weights=[0, 0]), "weights"),
        (lambda: regression_tree(X, t, weights=[-1, 2]), "weights"),
        (lambda: regression_tree(X, t, min_leaf=0), "min_leaf"),
        (lambda: regression_tree(X, t, max_depth=-1), "max_depth"),
        (lambda: classification_tree(X, [-1, 1]), "counted from 0"),
        (lambda: predict(tree, [[1, 2]]), "shape"),
        (lambda: classify(tree, X), "no classes"),
        (lambda: prune(tree, -1), "lam"),
        (lambda: regions(tree, [1], [0]), "lower"),
    ]:
        with pytest.raises(ValueError, match=message):
            call()


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("min_leaf", [1, 3])
def test_padded_nodes_split_as_they_would_alone(weighted, min_leaf, monkeypatch):
    rng = np.random.default_rng(4)
    X, labels = rng.integers(6, size=(150, 3)) + 1e8, rng.integers(3, size=150)
    t, weights = rng.normal(1e8, 1, 150), np.exp(rng.normal(0, 5, 150)) if weighted else None

    def grow():
        options = {"weights": weights, "min_leaf": min_leaf}
        return regression_tree(X, t, **options), classification_tree(X, labels, **options)

    together = grow()
    monkeypatch.setattr("prml.tree._batch", lambda entries: np.arange(len(entries)) == 0)
    for ours, alone in zip(together, grow(), strict=True):
        assert_array_equal(ours[:4], alone[:4])
        assert_allclose(ours.y, alone.y, rtol=1e-14)


def test_the_path_is_read_like_a_list():
    X, t, _, _ = data()
    lams, trees = pruning_path(regression_tree(X, t, max_depth=3))
    sizes = [len(T.leaves) for T in trees]
    assert len(sizes) == len(trees) == len(lams)
    assert [len(T.leaves) for T in trees[:0:-2]] == sizes[:0:-2]
    assert len(trees[-1].leaves) == 1
    with pytest.raises(IndexError):
        trees[len(lams)]
