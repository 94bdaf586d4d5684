"""The mixture density network of Section 5.6: K isotropic Gaussians over a target of length L.

Each row of the output activations A (N, (L + 2) K) holds the K values a^pi, then the K values
a^sigma, then the means a^mu, one component after another.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import log_softmax

from prml.arrays import Array, checked, require_positive
from prml.network import Network, weight_decay

LOG_SIGMA_LIMIT = 100.0  # |ln sigma| stops here, so a wild trial step cannot overflow


@dataclass(frozen=True)
class Mixtures:
    """One mixture for each of N inputs: log_pi (N, K), log_sigma (N, K) and mu (N, K, L)."""

    log_pi: Array
    log_sigma: Array
    mu: Array

    def log_joint(self, T: ArrayLike) -> Array:
        """ln pi_k N_nk, (N, K), given one target for each mixture, T (N, L)."""
        N, _, L = self.mu.shape
        offset = checked("T", T, N, L)[:, None, :] - self.mu
        r2 = (offset**2).sum(axis=2) * np.exp(-2 * self.log_sigma)
        log_N = -L / 2 * np.log(2 * np.pi) - L * self.log_sigma - r2 / 2
        return np.asarray(self.log_pi + log_N)

    def log_density(self, T: ArrayLike) -> Array:
        """ln p(t_n | x_n), (N,), given T (N, L)."""
        return np.asarray(np.logaddexp.reduce(self.log_joint(T), axis=1))  # (5.148)

    def mean(self) -> Array:
        """E[t | x], (N, L)."""
        return np.asarray(np.einsum("nk,nkl->nl", np.exp(self.log_pi), self.mu))  # (5.158)

    def variance(self) -> Array:
        """s^2(x), (N,): the variances of the L coordinates, added up."""
        within = self.mu.shape[2] * np.exp(2 * self.log_sigma)
        between = ((self.mu - self.mean()[:, None, :]) ** 2).sum(axis=2)
        return np.asarray((np.exp(self.log_pi) * (within + between)).sum(axis=1))  # (5.160)

    def dominant_mean(self) -> Array:
        """The mean of the component with the largest pi, (N, L): a stand-in for the mode."""
        return np.asarray(self.mu[np.arange(len(self.mu)), self.log_pi.argmax(axis=1)])


def mixtures(A: ArrayLike, L: int = 1) -> Mixtures:
    """The mixtures that the output activations A (N, (L + 2) K) describe."""
    A = checked("A", A, None, None)
    require_positive(L=L)
    K, spare = divmod(A.shape[1], L + 2)
    if spare or K == 0:
        raise ValueError(f"A must have (L + 2) K columns for L = {L}, not {A.shape[1]}")
    return Mixtures(
        log_softmax(A[:, :K], axis=1),  # (5.150)
        np.clip(A[:, K : 2 * K], -LOG_SIGMA_LIMIT, LOG_SIGMA_LIMIT),  # (5.151)
        A[:, 2 * K :].reshape(len(A), K, L),  # (5.152)
    )


def mixture_error(A: Array, T: Array) -> tuple[float, Array]:
    """E and dE/dA, given A (N, (L + 2) K) and T (N, L). `Network.train` accepts it as an error."""
    T = checked("T", T, len(A), None)
    L = T.shape[1]
    p = mixtures(A, L)
    log_joint = p.log_joint(T)
    log_p = np.logaddexp.reduce(log_joint, axis=1, keepdims=True)
    gamma = np.exp(log_joint - log_p)  # (5.154)
    offset, precision = p.mu - T[:, None, :], np.exp(-2 * p.log_sigma)
    d_pi = np.exp(p.log_pi) - gamma  # (5.155)
    d_mu = (gamma * precision)[:, :, None] * offset  # (5.156)
    d_sigma = gamma * (L - precision * (offset**2).sum(axis=2))  # (5.157)
    d_sigma[np.abs(p.log_sigma) == LOG_SIGMA_LIMIT] = 0
    delta = np.hstack([d_pi, d_sigma, d_mu.reshape(len(A), -1)])
    return float(-log_p.sum()), delta  # (5.153)


@dataclass(frozen=True)
class DensityNetwork:
    """A network, its weights w (W,), the length L of its target, and how inputs are scaled."""

    net: Network
    w: Array
    L: int
    centre: Array  # (D,)
    scale: Array  # (D,)

    def at(self, X: ArrayLike) -> Mixtures:
        """p(t | x) for each row of X (N, D)."""
        X = (checked("X", X, None, self.net.D) - self.centre) / self.scale
        return mixtures(self.net.forward(self.w, X)[0], self.L)


def fit(
    X: ArrayLike,
    T: ArrayLike,
    M: int,
    K: int,
    rng: np.random.Generator,
    *,
    alpha: float = 0.05,
    steps: int = 2000,
) -> DensityNetwork:
    """M hidden units and K components after at most `steps` iterations on X (N, D) and T (N, L).

    T should be of order 1. Weight decay alpha discourages widths from collapsing onto points.
    """
    X = checked("X", X, None, None)
    T = checked("T", T, len(X), None)
    if T.size == 0:
        raise ValueError("T must not be empty")
    L = T.shape[1]
    centre, scale = X.mean(axis=0), np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1.0)
    X = (X - centre) / scale  # training on raw inputs converges far more slowly
    net = Network(X.shape[1], M, (L + 2) * K)
    W1, W2 = net.unpack(net.initial(rng, 1.5))
    W2 *= 0.02
    # Identical components get identical gradients, so start them apart.
    W2[K : 2 * K, 0] = np.log((T.std(axis=0).mean() or 1.0) / K)
    W2[2 * K :, 0] = np.quantile(T, (np.arange(K) + 0.5) / K, axis=0).ravel()
    w = net.train(net.pack(W1, W2), X, T, mixture_error, penalty=weight_decay(alpha), steps=steps)
    return DensityNetwork(net, w, L, centre, scale)


def folded_curve(N: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """The book's inverse problem, X and T (N, 1): x = t + 0.3 sin(2 pi t) + uniform noise."""
    T = rng.uniform(0, 1, (N, 1))
    return T + 0.3 * np.sin(2 * np.pi * T) + rng.uniform(-0.1, 0.1, (N, 1)), T
