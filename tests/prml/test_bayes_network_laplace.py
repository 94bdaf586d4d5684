import numpy as np
import pytest
from scipy.special import expit, softmax
from scipy.stats import norm

from labkit import gradient, hessian
from prml.bayes_network_laplace import (
    fit_evidence,
    laplace_network,
    predict_binary,
    predict_classes,
    predict_targets,
    reestimate,
)
from prml.network import Network, binary_cross_entropy, softmax_cross_entropy

rng = np.random.default_rng(1)
net = Network(1, 2, 1)
start, X = net.initial(rng), rng.uniform(-2, 2, (80, 1))
T = np.tanh(2 * X - 1) + rng.normal(0, 0.2, X.shape)


def test_evidence_and_variance_match_finite_differences():
    q = laplace_network(net, start, X, T, 0.7, 20.0, exact=True)

    def log_f(w):
        likelihood = norm.logpdf(T, net.forward(w, X)[0], 20**-0.5).sum()
        return likelihood + norm.logpdf(w, 0, 0.7**-0.5).sum()

    A = -hessian(log_f, q.w)
    expected = log_f(q.w) - np.linalg.slogdet(A / (2 * np.pi))[1] / 2
    assert q.log_evidence == pytest.approx(expected, abs=1e-3)
    g = gradient(lambda w: net.forward(w, [[3.0]])[0].item(), q.w)
    variance = predict_targets(q, [[3.0]])[1].item()
    assert variance == pytest.approx(1 / 20 + g @ np.linalg.solve(A, g), rel=1e-3)


def test_reestimation_settles_near_the_true_noise():
    q = fit_evidence(net, start, X, T, 0.1, 5.0, rounds=15)[-1]
    assert q.beta**-0.5 == pytest.approx(0.2, rel=0.2)
    assert reestimate(q) == pytest.approx((q.alpha, q.beta), rel=1e-2)


def test_two_softmax_classes_and_one_sigmoid_match_sampling():
    t = (T + rng.normal(size=T.shape) > 0).astype(float)
    q = laplace_network(net, start, X, t, 0.5, error=binary_cross_entropy)
    a, V = q.activations([[1.5]])
    draws = a + V[0] @ rng.normal(size=(net.W, 20000))
    assert predict_binary(q, [[1.5]]).item() == pytest.approx(expit(draws).mean(), abs=0.01)
    two = Network(1, 2, 2)
    q = laplace_network(
        two, two.initial(rng), X, np.hstack([t, 1 - t]), 0.5, 1, softmax_cross_entropy
    )
    a, V = q.activations([[1.5]])
    expected = softmax(rng.multivariate_normal(a[0], V[0] @ V[0].T, 20000), axis=1).mean(axis=0)
    assert predict_classes(q, [[1.5]], rng, 20000)[0] == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("alpha", [1e-10, 1e10])
def test_extreme_priors_and_constant_targets(alpha):
    q = fit_evidence(net, start, X, 0 * T, alpha, rounds=4, steps=50)[-1]
    assert np.isfinite(q.log_evidence)
    assert np.isfinite(predict_targets(q, X)).all()


def test_bad_input():
    with pytest.raises(ValueError, match="alpha"):
        laplace_network(net, start, X, T, 0.0)
    with pytest.raises(ValueError, match="only regression"):
        laplace_network(net, start, X, T > 0, 1.0, 2.0, binary_cross_entropy)
    with pytest.raises(ValueError, match="positive definite"):  # w = 0 is a saddle
        laplace_network(net, 0 * start, X, T - T.mean(), 0.1, exact=True)
    with pytest.raises(ValueError, match="binary_cross_entropy"):
        predict_binary(laplace_network(net, start, X, T, 1.0), X)
