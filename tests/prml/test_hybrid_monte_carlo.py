import numpy as np
import pytest
from scipy import stats
from scipy.integrate import solve_ivp

from labkit import gradient
from prml.hybrid_monte_carlo import (
    hamiltonian,
    hybrid_monte_carlo,
    hybrid_step,
    leapfrog,
    leapfrog_path,
)

A = np.array([[1.3, 0.6], [0.6, 2.1]])
Z0, R0 = np.array([0.7, -0.4]), np.array([-0.3, 1.1])


def quartic(z):
    return np.sum(z @ A * z / 2 + z**4 / 4, axis=-1)


def grad_quartic(z):
    return z @ A + z**3


def bowl(z):
    return np.sum(z**2, axis=-1) / 2


def grad_bowl(z):
    return z


def test_leapfrog_has_second_order_error():
    def flow(_, x):
        return np.r_[x[2:], -grad_quartic(x[:2])]

    exact = solve_ivp(flow, (0, 2), np.r_[Z0, R0], rtol=1e-11, atol=1e-12).y[:, -1]
    errors = [
        np.linalg.norm(np.concatenate(leapfrog(grad_quartic, Z0, R0, 2 / L, L)) - exact)
        for L in (100, 200)
    ]
    assert errors[0] < 1e-3
    assert errors[0] / errors[1] == pytest.approx(4, rel=0.01)


def test_coarse_leapfrog_is_reversible_and_keeps_volume():
    def forwards(x):
        return np.concatenate(leapfrog(grad_quartic, x[:2], x[2:], 0.5, 7))

    x = np.r_[Z0, R0]
    back = leapfrog(grad_quartic, *np.split(forwards(x), 2), -0.5, 7)
    np.testing.assert_allclose(np.concatenate(back), x, atol=1e-12)
    assert np.linalg.det(gradient(forwards, x)) == pytest.approx(1, abs=1e-6)


def test_path_keeps_the_nearby_energy_and_ends_where_leapfrog_does():
    z, r = leapfrog_path(grad_bowl, Z0, R0, 1.9, 50)
    kept = hamiltonian(bowl, z, r) - 1.9**2 / 4 * bowl(z)
    np.testing.assert_allclose(kept, kept[0])
    np.testing.assert_allclose((z[-1], r[-1]), leapfrog(grad_bowl, Z0, R0, 1.9, 50))


def test_one_chain_finds_a_correlated_gaussian():
    mu = np.array([1.5, -2.0])
    run = hybrid_monte_carlo(
        lambda z: (z - mu) @ A @ (z - mu) / 2,
        lambda z: A @ (z - mu),
        [0, 0],
        0.4,
        4,
        4000,
        np.random.default_rng(0),
    )
    np.testing.assert_allclose(run.z[50:].mean(axis=0), mu, atol=0.06)
    np.testing.assert_allclose(np.cov(run.z[50:].T), np.linalg.inv(A), atol=0.08)
    expected = np.where(run.accepted[:, None], run.candidates, run.z[:-1])
    np.testing.assert_array_equal(run.z[1:], expected)


@pytest.mark.parametrize("scale", [1.0, 0.5])  # a wrong gradient only slows the chain
def test_coarse_steps_reach_a_skewed_target(scale):
    run = hybrid_monte_carlo(
        lambda z: np.sum(np.exp(z) - 2.5 * z, axis=-1) + 1e6,
        lambda z: scale * (np.exp(z) - 2.5),
        np.zeros((5000, 1)),
        0.9,
        3,
        60,
        np.random.default_rng(1),
    )
    assert 0.2 < run.accepted.mean() < 0.9
    assert stats.kstest(np.exp(run.z[-1, :, 0]), stats.gamma(2.5).cdf).pvalue > 0.01


def test_a_wall_is_never_crossed():
    def E(z):
        return np.where(z[..., 0] > 0, bowl(z), np.inf)

    run = hybrid_monte_carlo(E, grad_bowl, np.ones((3000, 1)), 0.3, 3, 60, np.random.default_rng(2))
    assert run.z.min() > 0
    assert stats.kstest(run.z[-1, :, 0], stats.halfnorm.cdf).pvalue > 0.01


@pytest.mark.filterwarnings("error")
def test_overflow_is_a_quiet_rejection():
    move = hybrid_step(quartic, grad_quartic, Z0, 50.0, 40, np.random.default_rng(3))
    assert not move.accepted
    assert move.rise == np.inf
    np.testing.assert_array_equal(move.z, Z0)


def test_jitter_breaks_a_closed_orbit():
    def spread(jitter):
        rng = np.random.default_rng(4)
        return hybrid_monte_carlo(bowl, grad_bowl, [0.8], 1.0, 6, 500, rng, jitter).z.std()

    assert spread(0.0) < 1e-12
    assert spread(0.2) == pytest.approx(1, abs=0.25)


@pytest.mark.parametrize(
    "change",
    [
        {"epsilon": 0.0},
        {"epsilon": np.nan},
        {"L": 0},
        {"L": 2.5},
        {"iterations": 0},
        {"jitter": 1.0},
        {"start": 1.0},
        {"start": []},
        {"start": [np.nan, 0]},
        {"E": lambda z: np.inf},
        {"E": lambda z: z},
        {"grad_E": lambda z: 1.0},
    ],
)
def test_bad_input(change):
    good = {"E": bowl, "grad_E": grad_bowl, "start": Z0, "epsilon": 0.1, "L": 2, "iterations": 2}
    with pytest.raises(ValueError, match=r"must|contains"):
        hybrid_monte_carlo(**good | change, rng=np.random.default_rng(0))
