from itertools import product

import numpy as np
import pytest
from scipy.special import logsumexp
from scipy.stats import multivariate_normal

from prml import spin_row
from prml.hybrid_monte_carlo import hybrid_step
from prml.partition_function import chaining, log_partition_from_chain, log_partition_ratio

J = 1.3


def E(z):
    return spin_row.energy(z, J)


def flat(z):
    return np.zeros(len(z))


def sweep(alpha, z, rng):
    return spin_row.gibbs_sweep(z, alpha * J, rng)


@pytest.mark.parametrize("offset", [0.0, 1e5, -1e5])
def test_ratio_of_two_gaussians(offset):
    z = np.random.default_rng(0).normal(0, 1.5, (40_000, 2))
    found = log_partition_ratio(
        lambda z: np.sum((z - 0.4) ** 2, axis=1) / (2 * 0.8**2) + offset,
        lambda z: np.sum(z**2, axis=1) / (2 * 1.5**2),
        z,
    )
    assert found + offset == pytest.approx(2 * np.log(0.8 / 1.5), abs=0.025)


def test_infinite_energy_is_zero_weight():
    z = np.array([[-1.0], [1.0], [2.0], [-3.0]])
    found = log_partition_ratio(lambda z: np.where(z[:, 0] > 0, 0, np.inf), flat, z)
    assert found == pytest.approx(np.log(0.5))


def test_mixture_of_gibbs_sweeps_matches_enumeration():
    rng = np.random.default_rng(1)
    exact = logsumexp(-E(np.array(list(product([-1, 1], repeat=7)))))
    found = log_partition_from_chain(
        E,
        spin_row.sample(7, J, 60, rng),
        lambda z, rng: sweep(1, z, rng),
        lambda old, new: spin_row.log_sweep(old, new, J),
        5000,
        rng,
    )
    assert found == pytest.approx(exact, abs=0.02)


def test_chaining_follows_the_exact_curve():
    rng, alphas = np.random.default_rng(2), np.linspace(0, 1, 60)
    found = chaining(flat, E, spin_row.sample(40, 0, 400, rng), alphas, sweep, rng)
    exact = [spin_row.log_partition(40, a * J) - 40 * np.log(2) for a in alphas]
    np.testing.assert_allclose(found.linked, exact, atol=0.15)
    np.testing.assert_allclose(found.annealed, exact, atol=0.15)


def test_only_the_annealed_estimate_survives_chains_that_never_move():
    states = np.array(list(product([-1.0, 1.0], repeat=6)))
    found = chaining(
        flat, E, states, np.linspace(0, 1, 9), lambda a, z, rng: z, np.random.default_rng(0)
    )
    exact = spin_row.log_partition(6, J) - 6 * np.log(2)
    assert found.annealed[-1] == pytest.approx(exact)
    assert found.linked[-1] < exact - 0.5


def test_chaining_with_hybrid_steps_gives_the_evidence_of_a_regression():
    rng = np.random.default_rng(3)
    Phi, t, precision, beta = rng.normal(size=(9, 3)), rng.normal(size=9), 0.6, 2.3

    def prior(w):
        return precision * np.sum(w**2, axis=1) / 2

    def misfit(w):
        return beta * np.sum((w @ Phi.T - t) ** 2, axis=1) / 2 + 4.5 * np.log(2 * np.pi / beta)

    def update(alpha, w, rng):
        return hybrid_step(
            lambda w: prior(w) + alpha * misfit(w),
            lambda w: precision * w + alpha * beta * (w @ Phi.T - t) @ Phi,
            w,
            0.1,
            5,
            rng,
        ).z

    w = rng.normal(0, precision**-0.5, (1000, 3))
    found = chaining(
        prior, lambda w: prior(w) + misfit(w), w, np.linspace(0, 1, 100) ** 3, update, rng
    )
    exact = multivariate_normal(cov=np.eye(9) / beta + Phi @ Phi.T / precision).logpdf(t)
    assert found.annealed[-1] == pytest.approx(exact, abs=0.08)


@pytest.mark.parametrize("alphas", [[0], [0, 0.5], [0.1, 1], [0, 0.6, 0.4, 1], [0, np.nan, 1]])
def test_bad_schedule(alphas):
    with pytest.raises(ValueError, match="alphas"):
        chaining(flat, E, np.ones((3, 4)), alphas, sweep, np.random.default_rng(0))


def test_bad_functions():
    z, rng = np.ones((3, 4)), np.random.default_rng(0)
    with pytest.raises(ValueError, match="E must have shape"):
        log_partition_ratio(lambda z: z, flat, z)
    with pytest.raises(ValueError, match="G contains"):
        log_partition_ratio(flat, lambda z: flat(z) + np.inf, z)
    with pytest.raises(ValueError, match="update must have shape"):
        chaining(flat, E, z, [0, 0.5, 1], lambda a, z, rng: z[:1], rng)
    with pytest.raises(ValueError, match="log_T must return"):
        log_partition_from_chain(E, z, lambda z, rng: z, lambda a, b: np.zeros(3), 5, rng)
