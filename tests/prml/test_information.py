from itertools import permutations

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score

from prml.information import (
    conditional_entropy,
    cross_entropy,
    entropy,
    gaussian_entropy,
    kl_divergence,
    log_multiplicity,
    mutual_information,
)

COUNTS = np.array([[3, 0, 7, 1, 0], [0, 0, 0, 0, 0], [2, 9, 4, 11, 0], [5, 1, 0, 2, 0]])
JOINT = COUNTS / COUNTS.sum()


def test_entropy_and_divergence_match_scipy():
    p, q = np.random.default_rng(0).dirichlet(np.full(7, 0.6), 2)
    assert entropy(p) == pytest.approx(stats.entropy(p))
    assert kl_divergence(p, q) == pytest.approx(stats.entropy(p, q))
    assert cross_entropy(p, q) == pytest.approx(stats.entropy(p) + stats.entropy(p, q))


def test_mutual_information_matches_scikit_learn():
    expected = mutual_info_score(None, None, contingency=COUNTS)
    assert mutual_information(JOINT) == pytest.approx(expected)
    assert mutual_information(JOINT.T) == pytest.approx(expected)


@pytest.mark.parametrize("joint", [JOINT, JOINT.T])
def test_chain_rule_with_impossible_states(joint):
    H_x, H_y = entropy(joint.sum(axis=1)), entropy(joint.sum(axis=0))
    assert entropy(joint) == pytest.approx(conditional_entropy(joint) + H_x)
    assert mutual_information(joint) == pytest.approx(H_y - conditional_entropy(joint))


def test_independence_gives_zero_and_never_less():
    rng = np.random.default_rng(1)
    for _ in range(50):
        joint = np.outer(rng.dirichlet(np.ones(3)), rng.dirichlet(np.ones(5)))
        assert 0 <= mutual_information(joint) < 1e-14
        assert 0 <= kl_divergence(joint, joint * (1 + 1e-9)) < 1e-14


def test_zeros():
    assert entropy([0, 1, 0]) == 0
    assert kl_divergence([1, 0, 0], [0.5, 0.5, 0]) == pytest.approx(np.log(2))
    assert kl_divergence([0.5, 0.5], [1, 0]) == np.inf
    assert cross_entropy([0.5, 0.5], [1, 0]) == np.inf


def test_extreme_probabilities():
    assert kl_divergence([1, 0], [1e-320, 1]) == pytest.approx(-np.log(1e-320))
    rare = mutual_information([[1, 0], [0, 1e-200]])
    assert rare == pytest.approx(200 * np.log(10) * 1e-200, rel=0.01, abs=0)


def test_multiplicity_counts_sequences_and_tends_to_entropy():
    assert np.exp(log_multiplicity([3, 0, 2, 1])) == pytest.approx(len(set(permutations("aaaccd"))))
    p = np.array([0.5, 0.25, 0.125, 0.125])
    assert log_multiplicity(8e12 * p) / 8e12 == pytest.approx(entropy(p))


@pytest.mark.parametrize("sigma2", [1e-300, 0.01, 2.3, 1e308])
def test_gaussian_entropy_matches_scipy(sigma2):
    assert gaussian_entropy(sigma2) == pytest.approx(stats.norm(scale=sigma2**0.5).entropy())


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (entropy, [[3, 4]], "sum to 1"),
        (entropy, [[]], "sum to 1"),
        (entropy, [[1.5, -0.5]], "negative"),
        (entropy, [[np.nan, 1]], "NaN"),
        (kl_divergence, [[0.5, 0.5], [1]], "shape"),
        (kl_divergence, [[0.5, 0.5], [1, 1]], "q must sum to 1"),
        (cross_entropy, [[0.5, 0.5], [[0.5, 0.5]]], "shape"),
        (conditional_entropy, [[0.5, 0.5]], "shape"),
        (mutual_information, [COUNTS], "sum to 1"),
        (log_multiplicity, [[1.5, 2]], "whole"),
        (log_multiplicity, [[-1, 2]], "negative"),
        (gaussian_entropy, [0], "positive"),
    ],
)
def test_bad_input(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
