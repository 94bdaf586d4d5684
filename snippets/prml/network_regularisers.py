"""Regularisers for `prml.network.Network`: priors, early stopping, tangents and soft sharing."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp

from prml.arrays import Array, checked, require_positive
from prml.network import Error, Network, Penalty, sum_of_squares, with_bias


def group_precisions(net: Network, w1: float, b1: float, w2: float, b2: float) -> Array:
    """alpha (W,) for (5.123), from one value for the weights and one for the biases of a layer."""
    if min(w1, b1, w2, b2) < 0:
        raise ValueError("precisions must not be negative")
    first, second = [b1] + [w1] * net.D, [b2] + [w2] * net.M
    return net.pack([first] * net.M, [second] * net.K)


def early_stopping(
    net: Network,
    start: ArrayLike,
    training: tuple[ArrayLike, ArrayLike],
    validation: tuple[ArrayLike, ArrayLike],
    error: Error = sum_of_squares,
    *,
    steps: int = 500,
) -> tuple[Array, Array]:
    """The iterate w (W,) of least validation error, and both errors along the way (S + 1, 2).

    Each data set is a pair X, T. Row 0 holds the training and validation errors of `start`.
    """
    path = [checked("start", start, net.W).copy()]
    net.train(start, *training, error, steps=steps, callback=lambda w: path.append(w.copy()))
    errors = np.array([[net.error(w, *d, error)[0] for d in (training, validation)] for w in path])
    return path[int(errors[:, 1].argmin())], errors


def tangent_penalty(net: Network, X: ArrayLike, tau: ArrayLike, lam: float) -> Penalty:
    """lam times (5.128), for linear outputs, given inputs X (N, D) and tangents tau (N, D)."""
    inputs = checked("X", X, None, net.D)
    tangents = checked("tau", tau, len(inputs), net.D)
    require_positive(lam=lam)

    def penalty(w: Array) -> tuple[float, Array]:
        W1, W2 = net.unpack(w)
        _, Z = net.forward(w, inputs)
        beta = tangents @ W1[:, 1:].T  # (5.204); a bias has no tangent
        alpha = (1 - Z**2) * beta
        alpha_out = alpha @ W2[:, 1:].T
        delta = (1 - Z**2) * (alpha_out @ W2[:, 1:])  # sum over k of alpha_k delta_kj
        phi = -2 * Z * beta * delta  # likewise for phi_kj, as h'' = -2 z h'
        G1, G2 = phi.T @ with_bias(inputs), np.zeros_like(W2)  # (5.206)
        G1[:, 1:] += delta.T @ tangents
        G2[:, 1:] = alpha_out.T @ alpha
        return lam * float(np.sum(alpha_out**2)) / 2, lam * net.pack(G1, G2)  # (5.201)

    return penalty


def soft_sharing(w: ArrayLike, mixture: ArrayLike) -> tuple[float, Array, Array]:
    """Omega, dOmega/dw (W,) and dOmega/dmixture (3, M).

    The rows of `mixture` (3, M) are mu, ln sigma^2 and the softmax parameters eta.
    """
    mu, xi, eta = checked("mixture", mixture, 3, None)
    offset = checked("w", w, None)[:, None] - mu
    pull = offset * np.exp(-xi)  # (5.144)
    log_pi = log_softmax(eta)  # (5.146)
    log_joint = log_pi - (np.log(2 * np.pi) + xi + offset * pull) / 2
    log_p = logsumexp(log_joint, axis=1, keepdims=True)  # (5.137)
    gamma = np.exp(log_joint - log_p)  # (5.140)
    d_w = np.sum(gamma * pull, axis=1)  # (5.141)
    d_mu = -np.sum(gamma * pull, axis=0)  # (5.142)
    d_xi = np.sum(gamma * (1 - offset * pull), axis=0) / 2  # (5.143) times sigma / 2
    d_eta = np.sum(np.exp(log_pi) - gamma, axis=0)  # (5.147)
    return -float(log_p.sum()), d_w, np.stack([d_mu, d_xi, d_eta])  # (5.138)


def train_soft_sharing(
    data_error: Penalty,
    start: ArrayLike,
    mixture: ArrayLike,
    lam: float,
    *,
    sigma_min: float = 0.05,
    steps: int = 500,
) -> tuple[Array, Array]:
    """w (W,) and the mixture (3, M) after at most `steps` L-BFGS iterations on (5.139).

    `data_error` gives E(w) and its gradient. Without the floor `sigma_min` there is no minimum.
    """
    w, theta = checked("start", start, None), checked("mixture", mixture, 3, None)
    require_positive(lam=lam, sigma_min=sigma_min, steps=steps)
    W, M = len(w), theta.shape[1]

    def objective(v: Array) -> tuple[float, Array]:
        E, slope = data_error(v[:W])
        Omega, d_w, d_mixture = soft_sharing(v[:W], v[W:].reshape(3, M))
        return E + lam * Omega, np.append(slope + lam * d_w, lam * d_mixture)

    free, floored = (-np.inf, np.inf), (2 * float(np.log(sigma_min)), np.inf)
    v = minimize(
        objective,
        np.append(w, theta),
        jac=True,
        method="L-BFGS-B",
        bounds=[free] * (W + M) + [floored] * M + [free] * M,
        options={"maxiter": steps},
    ).x
    return v[:W], v[W:].reshape(3, M)
