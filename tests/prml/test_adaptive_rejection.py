import numpy as np
import pytest
from scipy import stats
from scipy.integrate import cumulative_trapezoid, quad

from prml.adaptive_rejection import adaptive_rejection, envelope

GAUSSIAN = (lambda z: -z * z / 2, lambda z: -z)
CASES = {
    "gaussian": (*GAUSSIAN, [-0.4, 2.0], stats.norm()),
    "flat tangent": (*GAUSSIAN, [1.0, 0.0, -1.0, 0.0], stats.norm()),
    "distant start": (*GAUSSIAN, [-1e6, 3e5], stats.norm()),
    "close start": (*GAUSSIAN, [-1e-8, 1e-8], stats.norm()),
    "far tail": (*GAUSSIAN, [51.0], stats.truncnorm(50, np.inf)),
    "huge constant": (lambda z: 1e6 - z * z / 2, lambda z: -z, [-1, 2], stats.norm()),
    "narrow": (lambda z: -5e15 * z * z, lambda z: -1e16 * z, [-1, 2], stats.norm(0, 1e-8)),
    "gamma": (lambda z: 2.4 * np.log(z) - z, lambda z: 2.4 / z - 1, [5.0], stats.gamma(3.4)),
    "beta": (
        lambda z: 0.3 * np.log(z) + 4 * np.log1p(-z),
        lambda z: 0.3 / z - 4 / (1 - z),
        [1 - 1e-9],
        stats.beta(1.3, 5),
    ),
    "exponential": (lambda z: -z / 3, lambda z: -1 / 3, [0.2, 1, 7], stats.expon(scale=3)),
    "uniform": (lambda z: 0.0, lambda z: 0.0, [2.5, 3.0], stats.uniform(2, 5)),
    "kink": (lambda z: -abs(z), lambda z: -np.sign(z), [-2, 0, 1], stats.laplace()),
}


@pytest.mark.parametrize("name", CASES)
def test_samples_follow_the_target(name):
    log_p, slope, start, target = CASES[name]
    lower, upper = target.support()
    rng = np.random.default_rng(113)
    run = adaptive_rejection(log_p, slope, start, 5000, rng, lower=lower, upper=upper)
    assert run.z.shape == (5000,)
    assert stats.kstest(run.z, target.cdf).pvalue > 1e-3
    assert run.proposals < 5120


def test_the_very_first_sample_is_exact():
    rng = np.random.default_rng(3)
    first = [adaptive_rejection(*GAUSSIAN, [-0.3, 2.5], 1, rng).z[0] for _ in range(600)]
    assert stats.kstest(first, "norm").pvalue > 1e-3


def test_envelopes_close_in_and_no_evaluation_is_wasted():
    calls = []

    def log_p(z):
        calls.append(z)
        return -z * z / 2

    run = adaptive_rejection(log_p, GAUSSIAN[1], [-3, 1], 500, np.random.default_rng(5))
    assert len(calls) == 2 + run.proposals
    grid = np.linspace(-6, 6, 301)
    curves = [e.log_height(grid) for e in run.envelopes] + [-(grid**2) / 2]
    assert (np.diff(curves, axis=0) <= 1e-12).all()


def test_envelope_against_the_lowest_tangent():
    z = np.array([1.7, -0.9, 0.0, 0.4])
    e = envelope(z, -(z**2) / 2, -z, -2.0, 3.0)
    grid = np.linspace(-2, 3, 5001)
    lowest = (z**2 / 2 - np.outer(grid, z)).min(axis=1)
    assert e.log_height(grid) == pytest.approx(lowest)
    assert np.isneginf(e.log_height([-2.1, 3.1])).all()
    areas = [quad(lambda x: np.exp(e.log_height(x)), *e.breaks[i : i + 2])[0] for i in range(4)]
    assert np.exp(e.log_area) == pytest.approx(areas)
    h = cumulative_trapezoid(np.exp(lowest), grid, initial=0)
    draws = e.sample(30_000, np.random.default_rng(1))
    assert stats.kstest(draws, lambda x: np.interp(x, grid, h / h[-1])).pvalue > 1e-3


@pytest.mark.parametrize(
    ("log_p", "slope", "start", "message"),
    [
        (*GAUSSIAN, [1, 2], "infinite area"),
        (*GAUSSIAN, [-1, 0], "infinite area"),
        (*GAUSSIAN, [], "at least one point"),
        (*GAUSSIAN, [-1, np.nan], "NaN"),
        (GAUSSIAN[0], lambda z: -z / 9, [-1, 3], "slopes are wrong"),
        (lambda z: -np.log1p(z * z), lambda z: -2 * z / (1 + z * z), [-1, 1], "log-concave"),
        (lambda z: -z * z / 2 if z < 2 else np.nan, GAUSSIAN[1], [-1, 1], "not finite"),
    ],
)
def test_bad_input(log_p, slope, start, message):
    with pytest.raises(ValueError, match=message):
        adaptive_rejection(log_p, slope, start, 1000, np.random.default_rng(0))


def test_limits():
    rng = np.random.default_rng(0)
    with pytest.raises(ValueError, match="inside"):
        adaptive_rejection(*GAUSSIAN, [-1, 1], 5, rng, lower=0)
    with pytest.raises(RuntimeError, match="rejected"):
        adaptive_rejection(*GAUSSIAN, [-1e6, 1e6], 5, rng, max_rejections=3)
