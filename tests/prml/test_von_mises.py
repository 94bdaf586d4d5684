import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.integrate import quad

from prml.von_mises import circular_mean, fit_von_mises, log_von_mises, mean_length


@pytest.mark.parametrize("m", [0.01, 2.7, 1e5])
def test_density(m):
    theta = np.linspace(-7, 7, 30)
    assert_allclose(log_von_mises(theta, 2.2, m), stats.vonmises.logpdf(theta, m, 2.2))


@pytest.mark.parametrize("m", [0, 2.7])
def test_mean_length_is_the_expected_cosine(m):
    expected = quad(lambda t: np.cos(t) * np.exp(log_von_mises(t, 0, m)), -np.pi, np.pi)[0]
    assert_allclose(mean_length(m), expected, atol=1e-10)


@pytest.mark.parametrize("theta_0", [0.4, 2.5, -2.5, -0.9])
@pytest.mark.parametrize("m", [0.2, 3, 1e5])
def test_fit_in_every_quadrant(theta_0, m):
    theta = np.random.default_rng(0).vonmises(theta_0, m, 200)
    kappa, loc, _ = stats.vonmises.fit(theta, fscale=1)
    assert_allclose(fit_von_mises(theta), [loc, kappa], rtol=1e-6)


def test_mean_across_the_cut():
    direction, r = circular_mean(np.radians([350, 20]))
    assert_allclose([np.degrees(direction), r], [5, np.cos(np.radians(15))])


@pytest.mark.parametrize(
    ("theta", "message"), [([], "empty"), ([0, np.pi], "cancel"), ([1, 1], "coincide")]
)
def test_degenerate_angles(theta, message):
    with pytest.raises(ValueError, match=message):
        fit_von_mises(theta)


def test_negative_concentration():
    with pytest.raises(ValueError, match="negative"):
        log_von_mises(0, 0, -1)
