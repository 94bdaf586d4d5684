from itertools import product

import numpy as np
import pytest
from scipy.special import logsumexp, softmax

from prml import spin_row


def states(D):
    return np.array(list(product([-1.0, 1.0], repeat=D)))


def frequencies(z):
    index = (z > 0) @ 2 ** np.arange(z.shape[1])[::-1]
    return np.bincount(index, minlength=2 ** z.shape[1]) / len(z)


@pytest.mark.parametrize("D", [1, 4, 5])
@pytest.mark.parametrize("J", [1.3, -0.7, 900.0])
def test_partition_function_and_invariance(D, J):
    z = states(D)
    log_p = -spin_row.energy(z, J)
    assert spin_row.log_partition(D, J) == pytest.approx(logsumexp(log_p))
    T = np.exp(spin_row.log_sweep(z, z, J))
    np.testing.assert_allclose(T.sum(axis=1), 1)
    np.testing.assert_allclose(softmax(log_p) @ T, softmax(log_p), atol=1e-12)


def test_draws_follow_their_probabilities():
    rng, z = np.random.default_rng(0), states(5)
    drawn = spin_row.sample(5, 1.3, 50_000, rng)
    np.testing.assert_allclose(frequencies(drawn), softmax(-spin_row.energy(z, 1.3)), atol=0.007)
    swept = spin_row.gibbs_sweep(np.tile(z[11], (50_000, 1)), 1.3, rng)
    T = np.exp(spin_row.log_sweep(z[[11]], z, 1.3))[0]
    np.testing.assert_allclose(frequencies(swept), T, atol=0.007)


def test_bad_input():
    with pytest.raises(ValueError, match="every spin"):
        spin_row.energy([[0, 1]], 1.0)
    with pytest.raises(ValueError, match="J contains"):
        spin_row.log_partition(3, np.nan)
