import numpy as np
import pytest
from numpy.testing import assert_allclose

from prml.sequential import robbins_monro, running_mean

X = np.random.default_rng(0).normal(3, 2, (4000, 2))
N = np.arange(1, len(X) + 1)


def test_running_mean_is_the_batch_mean():
    assert_allclose(running_mean(X), X.cumsum(axis=0) / N[:, None])


def test_running_mean_where_the_sum_would_overflow():
    assert_allclose(running_mean(np.full((5, 1), 1e308)), 1e308)


def test_gaussian_score_gives_the_sample_mean_from_any_start():
    path = robbins_monro(lambda mu, x: (mu - x) / 4, [50, -9], X, 4 / N)
    assert_allclose(path[0], [50, -9])
    assert_allclose(path[1:], running_mean(X))


def test_finds_a_quantile():
    path = robbins_monro(lambda q, x: (x < q) - 0.8, 0, X[:, 0], 8 / N)
    assert path[-1] == pytest.approx(np.quantile(X[:, 0], 0.8), abs=0.1)


@pytest.mark.parametrize(
    ("theta", "a", "message"),
    [([0, 0], -1 / N, "positive"), ([0, 0], [1], "a must have"), (0, 1 / N, "z must have")],
)
def test_bad_input(theta, a, message):
    with pytest.raises(ValueError, match=message):
        robbins_monro(lambda mu, x: mu - x, theta, X, a)
