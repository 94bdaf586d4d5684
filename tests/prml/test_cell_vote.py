import numpy as np
import pytest

from prml.cell_vote import EMPTY, cell_vote


def test_matches_counting_in_a_full_histogram():
    rng = np.random.default_rng(14)
    X, t, X_new = rng.random((150, 3)), rng.integers(0, 5, 150), rng.random((200, 3))
    counts = np.histogramdd(np.c_[X, t], (4, 4, 4, 5), [(0, 1)] * 3 + [(0, 5)])[0]
    votes = counts[tuple((4 * X_new).astype(int).T)]
    answer = cell_vote(X, t, X_new, 4)
    np.testing.assert_array_equal(answer == EMPTY, votes.sum(axis=1) == 0)
    np.testing.assert_array_equal(votes[np.arange(200), answer], votes.max(axis=1))


def test_edges_and_ties():
    answer = cell_vote([[0.0], [0.1], [1.0]], [2, 1, 0], [[0.2], [0.5], [0.9]], 3)
    assert answer.tolist() == [2, EMPTY, 0]


def test_far_more_cells_than_memory():
    X = np.random.default_rng(1).random((4, 500))
    assert cell_vote(X[:3], [2, 0, 1], X, 10).tolist() == [2, 0, 1, EMPTY]


@pytest.mark.parametrize(
    ("X", "t", "X_new", "B"),
    [
        ([[1.2]], [0], [[0.5]], 2),
        ([[0.2]], [0], [[-0.5]], 2),
        ([[0.2]], [-1], [[0.5]], 2),
        ([[0.2]], [0.5], [[0.5]], 2),
        ([[0.2]], [0, 1], [[0.5]], 2),
        ([[0.2]], [0], [[0.5, 0.5]], 2),
        ([[0.2]], [0], [[0.5]], 0),
    ],
)
def test_refuses_bad_input(X, t, X_new, B):
    with pytest.raises(ValueError, match="must"):
        cell_vote(X, t, X_new, B)
