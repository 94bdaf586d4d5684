import numpy as np
import pytest
from scipy import stats
from scipy.signal import lfilter

from prml import gaussian, mcmc

MU = np.array([0.7, -1.2, 2.1])
SIGMA = np.array([[1.3, 0.6, -0.3], [0.6, 0.8, 0.1], [-0.3, 0.1, 0.6]])
LAMBDA = np.linalg.inv(SIGMA)


@pytest.fixture
def rng():
    return np.random.default_rng(11)


def log_normal(z):
    return -(z - MU) @ LAMBDA @ (z - MU) / 2


def log_gamma(z):
    return 1.5 * np.log(z[0]) - 1.7 * z[0] if z[0] > 0 else -np.inf


GAMMA = stats.gamma(2.5, scale=1 / 1.7)


def assert_gaussian(z):
    d = z - MU
    moments = np.column_stack([d, (d[:, :, None] * d[:, None] - SIGMA).reshape(len(z), -1)])
    for f in moments.T:
        assert abs(f.mean()) < 4 * f.std() / np.sqrt(mcmc.effective_sample_size(f))
    np.testing.assert_allclose(np.cov(z.T), SIGMA, atol=0.15)


def autoregression(c, L, rng):
    return lfilter([1], [1, -c], rng.standard_normal(L))


def test_metropolis_samples_a_gaussian(rng):
    assert_gaussian(mcmc.metropolis(log_normal, MU, 0.9, 30000, rng).z)


def test_metropolis_repeats_the_state_on_rejection(rng):
    z, candidates, accepted = mcmc.metropolis(log_gamma, [1.0], 3.0, 300, rng)
    assert 0 < accepted.mean() < 1 and (z > 0).all()
    np.testing.assert_array_equal(z[1:], np.where(accepted[:, None], candidates, z[:-1]))


def test_acceptance_rate_on_a_standard_gaussian(rng):
    chain = mcmc.metropolis(lambda z: -z @ z / 2, [0.0], 2.4, 20000, rng)
    assert chain.accepted.mean() == pytest.approx(2 / np.pi * np.arctan(2 / 2.4), abs=0.015)


def test_hastings_corrects_an_asymmetric_proposal(rng):
    def propose(z, rng):
        z *= np.exp(1.2 * rng.standard_normal())  # in place, which must not damage the run
        return z

    def log_q(a, b):
        return -np.log(a[0]) - np.log(a[0] / b[0]) ** 2 / (2 * 1.2**2)

    right = mcmc.metropolis_hastings(log_gamma, propose, log_q, [1.0], 15000, rng).z[::15, 0]
    wrong = mcmc.metropolis_hastings(log_gamma, propose, None, [1.0], 5000, rng).z[::15, 0]
    assert stats.kstest(right, GAMMA.cdf).pvalue > 0.01
    assert stats.kstest(wrong, GAMMA.cdf).pvalue < 1e-6


def test_a_move_that_cannot_be_undone_is_refused(rng):
    def log_q(a, b):
        return 0.0 if a[0] > b[0] else -np.inf

    chain = mcmc.metropolis_hastings(log_gamma, lambda z, r: z + r.random(), log_q, [0.1], 50, rng)
    assert not chain.accepted.any()


@pytest.mark.parametrize("shift", [-1e6, 1e6])
@pytest.mark.parametrize("sampler", [mcmc.metropolis, mcmc.slice_sampling])
def test_the_normalising_constant_is_irrelevant(sampler, shift):
    plain = sampler(log_normal, MU, 0.8, 40, np.random.default_rng(3))
    shifted = sampler(lambda z: log_normal(z) + shift, MU, 0.8, 40, np.random.default_rng(3))
    for a, b in zip(plain, shifted, strict=True):
        np.testing.assert_array_equal(a, b)


def test_hastings_matrix_against_the_acceptance_rule(rng):
    p, Q = rng.uniform(0.2, 5, 5), rng.dirichlet(np.ones(5), 5)
    Q[0] = [0.1, 0, 0.2, 0.3, 0.4]
    expected = np.zeros((5, 5))
    for i, j in np.argwhere(Q > 0):
        A = min(1, p[j] * Q[j, i] / (p[i] * Q[i, j]))
        expected[i, j] += Q[i, j] * A
        expected[i, i] += Q[i, j] * (1 - A)
    T = mcmc.hastings_matrix(p, Q)
    np.testing.assert_allclose(T, expected)
    np.testing.assert_allclose(mcmc.invariant_distribution(T), p / p.sum())


def test_invariant_distribution(rng):
    T = rng.dirichlet(np.ones(6), 6)
    np.testing.assert_allclose(mcmc.invariant_distribution(T), np.linalg.matrix_power(T, 200)[0])
    np.testing.assert_allclose(mcmc.invariant_distribution([[0, 1], [1, 0]]), 0.5)
    np.testing.assert_allclose(mcmc.invariant_distribution([[1, 1e-20], [3e-20, 1]]), [0.75, 0.25])


def test_gibbs_samples_a_table(rng):
    p = rng.dirichlet(np.ones(6)).reshape(2, 3)

    def draw(i, z, rng):
        line = p[:, int(z[1])] if i == 0 else p[int(z[0])]
        return np.searchsorted(line.cumsum(), rng.random() * line.sum())

    z = mcmc.gibbs(draw, [0, 0], 10000, rng).astype(int)
    np.testing.assert_allclose(np.bincount(z @ [3, 1]) / len(z), p.ravel(), atol=0.02)


def test_gaussian_conditionals(rng):
    z = rng.normal(size=3)
    for i in range(3):
        rest = [j for j in range(3) if j != i]
        mu, Sigma = gaussian.conditional(MU, SIGMA, rest, z[rest])
        assert mcmc.gaussian_conditionals(MU, SIGMA)(i, z) == pytest.approx((mu[0], Sigma[0, 0]))


@pytest.mark.parametrize("alpha", [-0.8, 0.0, 0.4])
def test_over_relaxation_samples_a_gaussian(alpha, rng):
    moments = mcmc.gaussian_conditionals(MU, SIGMA)
    assert_gaussian(mcmc.over_relaxed_gibbs(moments, MU, alpha, 10000, rng))


def test_over_relaxation_speeds_up_a_narrow_gaussian(rng):
    moments = mcmc.gaussian_conditionals([0, 0], [[1, 0.98], [0.98, 1]])
    plain, relaxed = (
        mcmc.autocorrelation_time(mcmc.over_relaxed_gibbs(moments, [0, 0], a, 20000, rng)[:, 0])
        for a in (0, -0.9)
    )
    assert plain == pytest.approx((1 + 0.98**2) / (1 - 0.98**2), rel=0.3)
    assert relaxed < plain / 4


def test_slice_sampling_samples_a_gaussian(rng):
    assert_gaussian(mcmc.slice_sampling(log_normal, MU, 2.0, 4000, rng))


@pytest.mark.parametrize("w", [0.2, 2.0, 1e6])
def test_slice_sampling_is_right_for_any_width(w, rng):
    z = mcmc.slice_sampling(log_gamma, [1.0], w, 2000, rng)[::3, 0]
    assert stats.kstest(z, GAMMA.cdf).pvalue > 0.01


@pytest.mark.parametrize("most_widths", [1, 2, 1000])
def test_a_slice_step_keeps_a_split_density_invariant(most_widths, rng):
    def log_p(z):
        return 0.0 if 0 < z < 1 or 1.3 < z < 1.5 else -np.inf

    z = rng.uniform(0, 1.2, 3000)
    z += 0.3 * (z > 1)
    for _ in range(4):
        z = np.array([mcmc.slice_step(log_p, x, 1.0, rng, most_widths).z for x in z])
    assert stats.kstest(z - 0.3 * (z > 1), stats.uniform(0, 1.2).cdf).pvalue > 0.01


def test_a_slice_step_ends_on_flat_and_on_needle_like_densities(rng):
    low, high = mcmc.slice_step(lambda z: 0.0, 0.0, 1.0, rng, 50).interval
    assert high - low == pytest.approx(50)
    assert mcmc.slice_step(lambda z: 0.0 if z == 0.3 else -np.inf, 0.3, 1.0, rng).z == 0.3


@pytest.mark.parametrize("scale", [1e-200, 1.0, 1e200])
def test_autocorrelation_against_direct_sums(scale, rng):
    f = 5 + autoregression(0.6, 37, rng)
    sums = np.correlate(f - f.mean(), f - f.mean(), "full")[36:]
    np.testing.assert_allclose(mcmc.autocorrelation(scale * f), sums / sums[0], atol=1e-12)


@pytest.mark.parametrize("c", [-0.5, 0.0, 0.5, 0.95])
def test_effective_sample_size_of_an_autoregression(c, rng):
    L = 200001
    size = mcmc.effective_sample_size(autoregression(c, L, rng))
    assert size == pytest.approx(L * (1 - c) / (1 + c), rel=0.1)


def test_effective_sample_size_of_degenerate_runs():
    assert mcmc.effective_sample_size(np.full(100, 0.1)) == 1
    assert mcmc.effective_sample_size([1, -1] * 50) == pytest.approx(200)
    assert mcmc.effective_sample_size([1, 2]) == 2


@pytest.mark.parametrize(
    "call",
    [
        lambda r: mcmc.metropolis(log_gamma, [-1.0], 1.0, 5, r),
        lambda r: mcmc.metropolis(log_gamma, [1.0], 0.0, 5, r),
        lambda r: mcmc.metropolis(log_gamma, [1.0], 1.0, 0, r),
        lambda r: mcmc.metropolis(log_gamma, [], 1.0, 5, r),
        lambda r: mcmc.metropolis(lambda z: np.nan, [1.0], 1.0, 5, r),
        lambda r: mcmc.metropolis_hastings(log_normal, lambda z, r: z[:1], None, MU, 5, r),
        lambda r: mcmc.hastings_matrix([1, 0], np.eye(2)),
        lambda r: mcmc.hastings_matrix([1, 2], np.ones((2, 2))),
        lambda r: mcmc.invariant_distribution(np.eye(2)),
        lambda r: mcmc.invariant_distribution([[0.5, 0.5]]),
        lambda r: mcmc.gibbs(lambda i, z, r: np.nan, [0.0], 5, r),
        lambda r: mcmc.over_relaxed_gibbs(lambda i, z: (0, 1), [0.0], -1, 5, r),
        lambda r: mcmc.over_relaxed_gibbs(lambda i, z: (0, 0), [0.0], 0, 5, r),
        lambda r: mcmc.over_relaxed_gibbs(mcmc.gaussian_conditionals(MU, SIGMA), [0.0], 0, 5, r),
        lambda r: mcmc.slice_sampling(log_gamma, [1.0], -1.0, 5, r),
        lambda r: mcmc.slice_sampling(log_gamma, [-1.0], 1.0, 5, r),
        lambda r: mcmc.autocorrelation([2, 2, 2]),
        lambda r: mcmc.effective_sample_size([1.0]),
        lambda r: mcmc.effective_sample_size(np.ones((5, 2))),
    ],
)
def test_bad_input(call, rng):
    with pytest.raises(ValueError):
        call(rng)
