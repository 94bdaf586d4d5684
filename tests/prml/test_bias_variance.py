import numpy as np
import pytest
from sklearn.linear_model import Ridge

from prml.bias_variance import bias_and_variance, ridge_bias_and_variance

rng = np.random.default_rng(0)
Phi, h = rng.normal(0.3, 1.2, (7, 3)), rng.normal(1, 2, 7)


def test_the_parts_add_up_to_the_squared_error():
    Y = rng.normal(0.5, 1.7, (4, 7))
    bias2, variance = bias_and_variance(Y, h)
    assert variance == pytest.approx(Y.var(axis=0).mean())
    assert bias2 + variance == pytest.approx(np.mean((Y - h) ** 2))


def test_the_exact_values_match_every_pattern_of_binary_noise():
    noise = 0.4 * (2 * np.array(list(np.ndindex(*[2] * 7))) - 1)
    Y = Ridge(2.3, fit_intercept=False).fit(Phi, (h + noise).T).predict(Phi).T
    assert ridge_bias_and_variance(Phi, h, 0.4**-2, 2.3) == pytest.approx(bias_and_variance(Y, h))


def test_without_a_penalty_the_variance_counts_independent_columns():
    assert ridge_bias_and_variance(np.hstack([Phi, Phi]), h, 5, 0)[1] == pytest.approx(3 / 35)


def test_a_huge_penalty_or_an_empty_model_predicts_zero():
    assert ridge_bias_and_variance(Phi, h, 5, 1e300) == pytest.approx((np.mean(h**2), 0))
    assert ridge_bias_and_variance(0 * Phi, h, 5, 0) == pytest.approx((np.mean(h**2), 0))


@pytest.mark.parametrize(
    "call",
    [
        lambda: bias_and_variance(Phi, h),
        lambda: bias_and_variance(np.ones((0, 7)), h),
        lambda: ridge_bias_and_variance(Phi, h, 0, 1),
        lambda: ridge_bias_and_variance(Phi, h, 1, -1),
        lambda: ridge_bias_and_variance(np.ones((7, 0)), h, 1, 1),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match="must"):
        call()
