import numpy as np
import pytest
from scipy import stats

from prml import sampling as s


@pytest.fixture
def rng():
    return np.random.default_rng(111)


def follows(z, distribution):
    return stats.kstest(z, distribution.cdf).pvalue > 1e-3


def wide(L, rng):
    return rng.normal(0.4, 2.5, L)


WIDE, TARGET = stats.norm(0.4, 2.5), stats.norm(1.3, 0.7)


def test_monte_carlo_matches_scipy(rng):
    f = rng.gamma(2.0, 3.0, 17)
    assert s.monte_carlo(f) == pytest.approx((f.mean(), stats.sem(f)))


@pytest.mark.parametrize("lam", [1e-200, 2.7, 1e200])
def test_exponential(lam, rng):
    assert follows(s.exponential(lam, 20_000, rng), stats.expon(scale=1 / lam))


def test_cauchy(rng):
    assert follows(s.cauchy(2.3, -0.7, 20_000, rng), stats.cauchy(-0.7, 2.3))


def test_box_muller_gives_independent_gaussian_pairs(rng):
    y = s.box_muller(40_000, rng)
    assert follows(y, stats.norm())
    assert follows(y[::2] ** 2 + y[1::2] ** 2, stats.chi2(2))
    assert follows(np.arctan2(y[::2], y[1::2]), stats.uniform(-np.pi, 2 * np.pi))
    assert all(s.box_muller(L, rng).shape == (L,) for L in [1, 2, 3] * 10)


@pytest.mark.parametrize("offset", [0.0, -5000.0, 5000.0])
def test_rejection_is_exact_and_accepts_at_the_rate_of_11_14(offset, rng):
    z, proposals = s.rejection(
        lambda z: TARGET.logpdf(z) + offset,
        wide,
        lambda z: WIDE.logpdf(z) + np.log(5) + offset,
        20_000,
        rng,
    )
    assert z.shape == (20_000,) and follows(z, TARGET)
    assert len(z) / proposals == pytest.approx(1 / 5, rel=0.025)


def test_rejection_of_vectors_fills_a_ball(rng):
    z, proposals = s.rejection(
        lambda z: np.where((z**2).sum(axis=1) < 1, 0, -np.inf),
        lambda L, rng: rng.uniform(-1, 1, (L, 3)),
        lambda z: np.zeros(len(z)),
        10_000,
        rng,
    )
    assert follows(np.linalg.norm(z, axis=1) ** 3, stats.uniform())
    assert len(z) / proposals == pytest.approx(np.pi / 6, rel=0.03)


def test_rejection_counts_only_the_proposals_it_needed(rng):
    assert s.rejection(WIDE.logpdf, wide, WIDE.logpdf, 3, rng).proposals == 3


def test_rejection_reports_a_low_envelope_and_a_hopeless_one(rng):
    with pytest.raises(ValueError, match="raise k"):
        s.rejection(TARGET.logpdf, wide, WIDE.logpdf, 100, rng)
    with pytest.raises(RuntimeError, match="0 of 500"):
        s.rejection(TARGET.logpdf, wide, lambda z: WIDE.logpdf(z) + 99, 5, rng, 500)


@pytest.mark.parametrize("a", [1 + 1e-12, 1.3, 10.0, 1e12])
def test_gamma(a, rng):
    z, proposals = s.gamma(a, 2.6, 10_000, rng)
    assert follows(z, stats.gamma(a, scale=1 / 2.6))
    assert 0.3 < len(z) / proposals < 0.58


@pytest.mark.parametrize("offset", [0.0, -1e5, 1e5])
def test_importance_sampling_against_closed_forms(offset, rng):
    z = wide(100_000, rng)
    log_r = TARGET.logpdf(z) - WIDE.logpdf(z) + offset
    mean, error = s.importance_estimate(z**2, log_r)
    assert abs(mean - TARGET.moment(2)) < 4 * error < 0.05
    assert s.log_normaliser_ratio(log_r) == pytest.approx(offset, abs=0.02)
    second_moment = TARGET.expect(lambda z: TARGET.pdf(z) / WIDE.pdf(z), lb=-8, ub=8)
    assert s.effective_sample_size(log_r) == pytest.approx(len(z) / second_moment, rel=0.02)


def test_importance_error_matches_the_spread_of_repeats(rng):
    Z = wide((1000, 300), rng)
    runs = np.array(list(map(s.importance_estimate, Z, TARGET.logpdf(Z) - WIDE.logpdf(Z))))
    assert runs[:, 1].mean() == pytest.approx(runs[:, 0].std(), rel=0.08)


def test_weights_at_the_extremes():
    assert s.importance_weights([-np.inf, 1e300, 1e300]) == pytest.approx([0, 0.5, 0.5])
    assert s.effective_sample_size(np.full(7, -900.0)) == pytest.approx(7)
    assert s.effective_sample_size([0, -900, -np.inf]) == 1


def test_sir_is_the_target_for_a_large_pool_and_the_proposal_for_a_pool_of_one(rng):
    assert follows(s.sir(TARGET.logpdf, wide, WIDE.logpdf, 300_000, rng, 5000), TARGET)
    single = [s.sir(lambda z: -(z**2), wide, np.zeros_like, 1, rng)[0] for _ in range(1000)]
    assert follows(single, WIDE)


# Z_n ~ N(theta, 1) and x_n ~ N(Z_n, 1): under a flat prior, theta | X ~ N(mean of X, 2 / N).
X = np.array([0.3, 2.9, 1.4, -0.2, 3.1])


def draw_Z(theta, rng):
    return rng.normal((theta[:, None] + X) / 2, np.sqrt(1 / 2))


def draw_theta(Z, rng):
    return rng.normal(Z.mean(axis=1), np.sqrt(1 / len(X)))


def test_monte_carlo_em_follows_exact_em(rng):
    path = s.monte_carlo_em(draw_Z, np.mean, -6.0, [10_000] * 12, rng)
    assert path == pytest.approx(X.mean() + (-6 - X.mean()) / 2 ** np.arange(13), abs=0.015)


def test_data_augmentation_reaches_the_posterior(rng):
    theta = s.data_augmentation(draw_Z, draw_theta, np.full(20_000, -6.0), 20, rng)
    assert follows(theta[:3000], stats.norm(X.mean(), np.sqrt(2 / len(X))))


@pytest.mark.parametrize(
    "call",
    [
        lambda rng: s.monte_carlo([1.0]),
        lambda rng: s.exponential(0, 5, rng),
        lambda rng: s.exponential(1, 2.5, rng),
        lambda rng: s.cauchy(1, np.nan, 5, rng),
        lambda rng: s.box_muller(0, rng),
        lambda rng: s.gamma(1, 1, 5, rng),
        lambda rng: s.gamma(2, -1, 5, rng),
        lambda rng: s.rejection(lambda z: z * np.nan, wide, WIDE.logpdf, 5, rng),
        lambda rng: s.rejection(np.sum, wide, WIDE.logpdf, 5, rng),
        lambda rng: s.sir(WIDE.logpdf, lambda L, rng: [0.0], WIDE.logpdf, 5, rng),
        lambda rng: s.importance_weights([]),
        lambda rng: s.importance_weights([-np.inf, -np.inf]),
        lambda rng: s.importance_weights([0, np.inf]),
        lambda rng: s.importance_estimate([1, 2, 3], [0, 0]),
        lambda rng: s.monte_carlo_em(draw_Z, np.mean, 0.0, [0], rng),
        lambda rng: s.data_augmentation(draw_Z, draw_theta, 0.0, 3, rng),
    ],
)
def test_bad_input(call, rng):
    with pytest.raises(ValueError):
        call(rng)


def test_the_books_cauchy_envelope_is_valid_but_not_the_best():
    z = np.linspace(0, 60, 60_001)
    p = stats.gamma(10).pdf(z)

    def rate(b, c):
        return 1 / np.max(p / stats.cauchy(c, b).pdf(z))

    assert rate(np.sqrt(19), 9) == pytest.approx(1 / (np.pi * np.sqrt(19) * p.max()))
    assert (rate(np.sqrt(19), 9), rate(3.09, 9.33)) == pytest.approx((0.55, 0.65), abs=0.005)
