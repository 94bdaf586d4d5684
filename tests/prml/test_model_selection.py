import numpy as np
import pytest
from scipy.stats import sem
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from prml.model_selection import aic, cross_validate, make_folds, standard_error
from prml.regression import least_squares

rng = np.random.default_rng(13)
Phi, t = rng.normal(0.3, 1.7, (23, 4)), rng.normal(0.8, 1.2, 23)


def ridge_loss(lam):
    def loss(train, held_out):
        return (Phi[held_out] @ least_squares(Phi[train], t[train], lam) - t[held_out]) ** 2

    return loss


@pytest.mark.parametrize(("N", "S"), [(2, 2), (23, 5), (23, 23), (1000, 7)])
def test_folds_partition_the_data_evenly(N, S):
    folds = make_folds(N, S, np.random.default_rng(1))
    sizes = [len(fold) for fold in folds]
    assert len(folds) == S
    assert max(sizes) - min(sizes) <= 1
    assert sorted(np.concatenate(folds)) == list(range(N))


def test_the_seed_decides_the_folds():
    a, b, c = (np.concatenate(make_folds(23, 5, np.random.default_rng(s))) for s in (1, 1, 2))
    assert np.array_equal(a, b)
    assert not np.array_equal(a, c)


@pytest.mark.parametrize("S", [2, 5, 23])
def test_matches_scikit_learn(S):
    y = cross_val_predict(Ridge(0.37, fit_intercept=False), Phi, t, cv=KFold(S))
    losses = cross_validate(ridge_loss(0.37), make_folds(23, S, None))
    np.testing.assert_allclose(losses, (y - t) ** 2)


def test_shuffled_leave_one_out_matches_the_closed_form():
    H = Phi @ np.linalg.solve(Phi.T @ Phi + 0.37 * np.eye(4), Phi.T)
    losses = cross_validate(ridge_loss(0.37), make_folds(23, 23, np.random.default_rng(2)))
    np.testing.assert_allclose(losses, ((H @ t - t) / (1 - np.diag(H))) ** 2)


def test_trains_on_exactly_the_other_points_and_keeps_columns():
    def loss(train, held_out):
        assert sorted([*train, *held_out]) == list(range(23))
        return np.column_stack([held_out, np.full(len(held_out), np.inf)])

    losses = cross_validate(loss, make_folds(23, 4, np.random.default_rng(3)))
    np.testing.assert_array_equal(losses, [[n, np.inf] for n in range(23)])


def test_standard_error_matches_scipy():
    np.testing.assert_allclose(standard_error(Phi), sem(Phi))
    np.testing.assert_allclose(standard_error(t + 1e8), sem(t), rtol=1e-6)


def test_aic_is_unbiased_for_fresh_targets_in_a_linear_model():
    targets = np.random.default_rng(4).normal(size=(23, 20000))
    y = Phi @ np.linalg.lstsq(Phi, targets)[0]
    estimate = np.mean([aic(value, 4) for value in -((y - targets) ** 2).sum(axis=0) / 2])
    assert estimate == pytest.approx(-(y**2 + 1).sum(axis=0).mean() / 2, abs=0.1)


@pytest.mark.parametrize(("N", "S"), [(5, 1), (5, 6), (0, 2), (5, 2.5), (5.5, 2), (5, np.nan)])
def test_refuses_impossible_folds(N, S):
    with pytest.raises(ValueError, match="whole numbers"):
        make_folds(N, S, None)


@pytest.mark.parametrize(
    "folds", [[], [[0, 1]], [[0, 1], []], [[0, 1], [1, 2]], [[0], [2]], [[0.0], [1.0]], [0, 1]]
)
def test_refuses_folds_that_are_no_partition(folds):
    with pytest.raises(ValueError, match="folds"):
        cross_validate(ridge_loss(1.0), folds)


@pytest.mark.parametrize("result", [0.5, [0.5], [0.5, np.nan]])
def test_refuses_a_loss_that_is_not_one_number_per_point(result):
    with pytest.raises(ValueError, match="one row"):
        cross_validate(lambda train, held_out: result, make_folds(4, 2, None))


def test_refuses_bad_summaries():
    with pytest.raises(ValueError, match="two rows"):
        standard_error([1.0])
    with pytest.raises(ValueError, match="negative"):
        aic(-3.0, -1)
    with pytest.raises(ValueError, match="infinity"):
        aic(np.inf, 3)
