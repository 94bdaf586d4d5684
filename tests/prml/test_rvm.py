import numpy as np
import pytest
from scipy.special import expit
from scipy.stats import multivariate_normal

from prml import rvm
from prml.kernels import gaussian

rng = np.random.default_rng(72)
Phi = rng.normal(size=(30, 6))
signal = Phi @ [2, 0, -1, 0, 0, 0]
t = signal + 0.3 * rng.normal(size=30)
labels = (rng.random(30) < expit(signal)).astype(float)
alpha = np.array([0.4, np.inf, 2, 1e9, np.inf, 7])


def test_evidence_and_factors_match_their_definitions():
    model = rvm.regression_posterior(Phi, t, alpha, 3.0)
    C = np.eye(30) / 3 + Phi / alpha @ Phi.T
    assert model.log_evidence == pytest.approx(multivariate_normal(cov=C).logpdf(t))
    s, q = rvm.sparsity_and_quality(model, Phi, t)
    for i, phi in enumerate(Phi.T):
        v = np.linalg.solve(C - np.outer(phi, phi) / alpha[i], phi)
        assert (s[i], q[i]) == pytest.approx((v @ phi, v @ t))


def test_sequential_steps_never_lose_evidence():
    model = rvm.regression_posterior(Phi, t, alpha, 3.0)
    for _ in range(15):
        old, model = model, rvm.sequential_step(model, Phi, t)
        assert model.log_evidence >= old.log_evidence - 1e-10


@pytest.mark.parametrize("unit", [1e-30, 1, 1e30])
def test_both_algorithms_agree_in_any_units(unit):
    slow = rvm.regression_posterior(Phi, t, np.ones(6), 1.0)
    for _ in range(200):
        slow = rvm.reestimate(slow, Phi, t)
    fast = rvm.fit_regression(Phi, unit * t)
    assert fast.converged
    assert fast.alpha * unit**2 == pytest.approx(slow.alpha, rel=0.02)
    assert fast.beta * unit**2 == pytest.approx(slow.beta, rel=1e-3)


def test_exact_and_empty_data():
    assert list(rvm.fit_regression(Phi, signal).active) == [0, 2]
    assert not rvm.fit_regression(Phi, 0 * t).predict(Phi)[0].any()
    assert rvm.fit_classifier(0 * Phi, labels).probability(Phi) == pytest.approx(0.5)
    assert not rvm.fit_regression(Phi, t, max_steps=1).converged


def test_classifier_reaches_a_fixed_point():
    model = rvm.fit_classifier(Phi, labels)
    P, a, w = Phi[:, model.active], model.alpha[model.active], model.weights.m
    y = expit(P @ w)
    Sigma = np.linalg.inv(P.T * (y * (1 - y)) @ P + np.diag(a))
    assert model.converged
    assert P.T @ (labels - y) == pytest.approx(a * w)
    assert a * (w**2 + np.diag(Sigma)) == pytest.approx(1, rel=2e-3)
    assert model.predict(Phi)[1] == pytest.approx(np.diag(P @ Sigma @ P.T))


def test_separable_classes_and_repeated_inputs():
    X = np.array([[-2.0], [-2], [-1.2], [-1], [1], [1.5], [2.2]])
    design = rvm.kernel_design(gaussian(1.0), X, X)
    p = rvm.fit_classifier(design, X[:, 0] > 0).probability(design)
    assert ((p > 0.5) == (X[:, 0] > 0)).all()


@pytest.mark.parametrize(
    "call",
    [
        lambda: rvm.fit_regression(Phi, t[1:]),
        lambda: rvm.fit_regression(Phi, t, beta=0),
        lambda: rvm.fit_regression(Phi[:0], t[:0]),
        lambda: rvm.fit_classifier(Phi, 2 * labels - 1),
        lambda: rvm.regression_posterior(Phi, t, -alpha, 1.0),
        lambda: rvm.fit_regression(Phi, t).probability(Phi),
    ],
)
def test_bad_input(call):
    with pytest.raises(ValueError, match=r"must|only"):
        call()


@pytest.mark.parametrize("beta", [None, 3.0])
@pytest.mark.parametrize("steps", [2, 2000])
def test_fewer_rows_give_the_same_fit(beta, steps, monkeypatch):
    short = rvm.fit_regression(Phi, t, beta, max_steps=steps)
    monkeypatch.setattr(rvm, "_fewer_rows", lambda Phi, t: (Phi, t))
    full = rvm.fit_regression(Phi, t, beta, max_steps=steps)
    assert short.converged == full.converged
    assert short.alpha == pytest.approx(full.alpha, rel=1e-9)
    assert (short.beta, short.log_evidence) == pytest.approx((full.beta, full.log_evidence))
