from itertools import combinations

import numpy as np
import pytest

from prml import bayes_net as bn


@pytest.mark.parametrize("seed", range(8))
def test_d_separation_and_blankets_match_enumeration(seed):
    rng = np.random.default_rng(seed)
    names = "abcde"
    arrows = [e for e in combinations(rng.permutation(list(names)), 2) if rng.random() < 0.45]
    p = bn.random_joint(dict(zip(names, (2, 3, 4, 3, 2), strict=True)), arrows, rng)
    for i, j in combinations(range(5), 2):
        rest = sorted(set(range(5)) - {i, j})
        for C in (C for n in range(4) for C in combinations(rest, n)):
            blocked = bn.d_separated(arrows, [names[i]], [names[j]], [names[k] for k in C])
            assert blocked == (bn.dependence(p, [i], [j], C) < 1e-13)
        inside = names[j] in bn.markov_blanket(arrows, names[i])
        assert inside == (bn.dependence(p, [i], [j], rest) > 1e-13)


def test_dependence_with_zeros_and_tiny_entries():
    assert bn.dependence(np.eye(3) / 3, [0], [1]) == pytest.approx(np.log(3))
    assert bn.dependence([[1, 0], [0, 1e-200]], [0], [1]) < 1e-190


@pytest.mark.parametrize("scale", [1e-100, 1, 1e100])
def test_moments_match_the_matrix_form_and_samples(scale):
    rng = np.random.default_rng(0)
    W, b = np.tril(rng.normal(size=(4, 4)), -1), rng.normal(size=4) * scale
    v = rng.uniform(0.5, 2, 4) * scale**2
    mu, Sigma = bn.gaussian_moments(W, b, v)
    A = np.linalg.inv(np.eye(4) - W)
    np.testing.assert_allclose(mu, A @ b)
    np.testing.assert_allclose(Sigma, A * v @ A.T)
    X = bn.sample_linear_gaussian(W, b, v, 40_000, rng)
    Z = np.linalg.solve(np.linalg.cholesky(Sigma), (X - mu).T)
    np.testing.assert_allclose(Z @ Z.T / len(X), np.eye(4), atol=0.03)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bn.d_separated([("a", "b"), ("b", "a")], ["a"], ["b"]), "cycle"),
        (lambda: bn.d_separated([("a", "b")], ["a"], ["b"], ["a"]), "disjoint"),
        (lambda: bn.random_joint({"a": 2}, [("a", "b")], np.random.default_rng(0)), "states"),
        (lambda: bn.dependence(np.eye(2), [0], [1]), "sum to 1"),
        (lambda: bn.dependence(np.eye(2) / 2, [0], [2]), "axes"),
        (lambda: bn.gaussian_moments(np.eye(2), [0, 0], [1, 1]), "triangular"),
        (lambda: bn.gaussian_moments([[0]], [0], [-1]), "positive"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()
