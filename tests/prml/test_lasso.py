import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import Lasso

from prml.basis import gaussian, polynomial
from prml.lasso import lasso, soft_threshold

rng = np.random.default_rng(0)
Phi, t = rng.normal(0.4, 1.3, (15, 6)), rng.normal(0.7, 2, 15)
x = rng.uniform(0, 1, 15)
DESIGNS = {
    "wide": rng.normal(size=(15, 40)),
    "bumps": gaussian(x, np.linspace(0, 1, 24), 0.2),
    "powers": polynomial(x, 9),
    "repeated and empty columns": np.column_stack([Phi, Phi[:, :3], np.zeros(15)]),
    "mixed units": Phi * np.geomspace(1e-3, 1e3, 6),
}


@pytest.mark.parametrize("lam", [0.1, 4, 15])
def test_it_matches_scikit_learn(lam):
    model = Lasso(lam / (2 * len(t)), fit_intercept=False, tol=1e-13).fit(Phi, t)
    assert_allclose(lasso(Phi, t, lam), model.coef_)


@pytest.mark.parametrize("lam", [1e-5, 1e-2, 1, 1e9])
@pytest.mark.parametrize("name", DESIGNS)
def test_the_duality_gap_closes(name, lam):
    A = DESIGNS[name]
    w = lasso(A, t, lam)
    r = t - A @ w
    u = r * min(1, lam / 2 / np.abs(A.T @ r).max())
    assert r @ r / 2 + lam / 2 * np.abs(w).sum() == pytest.approx(u @ t - u @ u / 2, rel=1e-4)


def test_where_the_last_weight_vanishes():
    lam = 2 * np.abs(Phi.T @ t).max()
    assert np.count_nonzero(lasso(Phi, t, 1.001 * lam)) == 0
    assert np.count_nonzero(lasso(Phi, t, 0.999 * lam)) == 1


@pytest.mark.parametrize("lam", [0, 1e-300])
def test_no_penalty_is_least_squares(lam):
    assert_allclose(lasso(Phi, t, lam), np.linalg.pinv(Phi) @ t)


def test_soft_threshold():
    assert_array_equal(soft_threshold([-3, -0.5, 0, 2, 2.5], 2), [-1, 0, 0, 0, 0.5])


def test_failure_to_converge_is_reported():
    with pytest.raises(RuntimeError, match="converged"):
        lasso(DESIGNS["wide"], t, 1e-3, sweeps=1)


@pytest.mark.parametrize(
    "call",
    [
        lambda: lasso(Phi, t, -1),
        lambda: lasso(Phi, t, np.nan),
        lambda: lasso(Phi, t[1:], 1),
        lambda: soft_threshold(t, -1),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(ValueError, match="must"):
        call()
