import numpy as np
import pytest
from scipy.special import softmax
from scipy.stats import multivariate_normal

from labkit import gradient, integral
from prml.density_network import fit, folded_curve, mixture_error, mixtures

rng = np.random.default_rng(0)
A, T = rng.normal(0, 0.6, (5, 12)), rng.normal(size=(5, 2))


def test_density_matches_scipy():
    for a, t, value in zip(A, T, mixtures(A, 2).log_density(T), strict=True):
        parts = zip(softmax(a[:3]), np.exp(2 * a[3:6]), a[6:].reshape(3, 2), strict=True)
        expected = sum(pi * multivariate_normal(m, v).pdf(t) for pi, v, m in parts)
        assert np.exp(value) == pytest.approx(expected)


def test_deltas_match_finite_differences():
    expected = gradient(lambda a: mixture_error(a, T)[0], A)
    np.testing.assert_allclose(mixture_error(A, T)[1], expected, atol=1e-7)


def test_moments_match_quadrature():
    p = mixtures(A[:1])
    m1, m2 = (integral(lambda t, k=k: t**k * np.exp(p.log_density([[t]])[0])) for k in (1, 2))
    assert (p.mean().item(), p.variance().item()) == pytest.approx((m1, m2 - m1**2))


def test_variance_counts_every_coordinate():
    assert mixtures([[0, np.log(2), 1, 2, 3]], 3).variance() == pytest.approx([12])


def test_dominant_mean():
    assert mixtures([[0, 1, -3, 0, 5, 7]]).dominant_mean().item() == 7


def test_extreme_outputs_stay_finite():
    E, delta = mixture_error(2000 * A, 1e6 * T)
    assert np.isfinite(E)
    assert np.isfinite(delta).all()


def test_three_components_beat_one_on_new_data():
    (X, T), (X_new, T_new) = folded_curve(200, rng), folded_curve(500, rng)
    one, three = (fit(X, T, 5, K, rng, steps=200).at(X_new).log_density(T_new) for K in (1, 3))
    assert three.mean() > one.mean() + 0.15


def test_bad_input():
    with pytest.raises(ValueError, match="columns"):
        mixtures(A, 3)
    with pytest.raises(ValueError, match="NaN"):
        mixture_error(A, T * np.nan)
    with pytest.raises(ValueError, match="empty"):
        fit(A[:0], T[:0], 2, 2, rng)
