"""A two-layer network with tanh hidden units, as a function of one flat weight vector.

The vector w (W,) holds W1 (M, D + 1) row by row and then W2 (K, M + 1) row by row. Column 0 of
each matrix is the bias. The letter A always means the output activations, before any squashing.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize
from scipy.special import expit, log_expit, log_softmax, softmax

from prml.arrays import Array, checked, require_positive

Error = Callable[[Array, Array], tuple[float, Array]]  # A, T (N, K) -> E, dE/dA (N, K)
Penalty = Callable[[Array], tuple[float, Array]]  # w (W,) -> value, gradient (W,)


def with_bias(X: Array) -> Array:
    """X (N, D) with a column of ones in front, (N, D + 1)."""
    return np.column_stack([np.ones(len(X)), X])


def sum_of_squares(A: Array, T: Array) -> tuple[float, Array]:
    """The error of linear outputs, and its deltas."""
    delta = A - checked("T", T, *A.shape)  # (5.18)
    return float(np.sum(delta**2) / 2), delta  # (5.11)


def binary_cross_entropy(A: Array, T: Array) -> tuple[float, Array]:
    """The error of K independent sigmoid outputs, and its deltas."""
    T = checked("T", T, *A.shape)
    if ((T < 0) | (T > 1)).any():
        raise ValueError("T must lie between 0 and 1")
    E = -np.sum(T * log_expit(A) + (1 - T) * log_expit(-A))  # (5.23)
    return float(E), expit(A) - T


def softmax_cross_entropy(A: Array, T: Array) -> tuple[float, Array]:
    """The error of softmax outputs, and its deltas."""
    T = checked("T", T, *A.shape)
    if (T < 0).any() or (np.abs(T.sum(axis=1) - 1) > 1e-8).any():
        raise ValueError("each row of T must be non-negative and sum to 1")
    return float(-np.sum(T * log_softmax(A, axis=1))), softmax(A, axis=1) - T  # (5.24)


def weight_decay(alpha: ArrayLike) -> Penalty:
    """The penalty sum_i alpha_i w_i^2 / 2, for one alpha or one per weight (W,)."""
    rate = checked("alpha", np.atleast_1d(alpha), None)
    if (rate < 0).any():
        raise ValueError("alpha must not be negative")
    return lambda w: (float(w @ (rate * w) / 2), rate * w)


@dataclass(frozen=True)
class Network:
    """D inputs, M hidden units and K outputs. It holds no weights: every method is given w."""

    D: int
    M: int
    K: int

    def __post_init__(self) -> None:
        if not all(isinstance(n, int | np.integer) and n > 0 for n in (self.D, self.M, self.K)):
            raise ValueError("D, M and K must be positive integers")

    @property
    def W(self) -> int:
        """The number of weights, biases included."""
        return self.M * (self.D + 1) + self.K * (self.M + 1)

    def pack(self, W1: ArrayLike, W2: ArrayLike) -> Array:
        """w (W,) from W1 (M, D + 1) and W2 (K, M + 1)."""
        W1, W2 = checked("W1", W1, self.M, self.D + 1), checked("W2", W2, self.K, self.M + 1)
        return np.concatenate([W1.ravel(), W2.ravel()])

    def unpack(self, w: ArrayLike) -> tuple[Array, Array]:
        """W1 (M, D + 1) and W2 (K, M + 1), which share their memory with w (W,)."""
        w, split = checked("w", w, self.W), self.M * (self.D + 1)
        return w[:split].reshape(self.M, -1), w[split:].reshape(self.K, -1)

    def initial(self, rng: np.random.Generator, scale: float = 1.0) -> Array:
        """Random w (W,), with standard deviation scale / sqrt(number of weights into the unit)."""
        require_positive(scale=scale)
        W1, W2 = self.unpack(rng.normal(0, scale, self.W))
        return self.pack(W1 / np.sqrt(self.D + 1), W2 / np.sqrt(self.M + 1))

    def forward(self, w: ArrayLike, X: ArrayLike) -> tuple[Array, Array]:
        """Output activations A (N, K) and hidden units Z (N, M), given X (N, D)."""
        W1, W2 = self.unpack(w)
        X = checked("X", X, None, self.D)
        Z = np.tanh(with_bias(X) @ W1.T)  # (5.62), (5.63)
        return with_bias(Z) @ W2.T, Z  # (5.64)

    def backpropagate(self, w: ArrayLike, X: ArrayLike, Z: ArrayLike, delta: ArrayLike) -> Array:
        """dE/dw (W,) for any E, given X (N, D), its Z (N, M) and delta = dE/dA (N, K)."""
        _, W2 = self.unpack(w)
        X = checked("X", X, None, self.D)
        Z, delta = checked("Z", Z, len(X), self.M), checked("delta", delta, len(X), self.K)
        hidden = (1 - Z**2) * (delta @ W2[:, 1:])  # (5.66)
        return self.pack(hidden.T @ with_bias(X), delta.T @ with_bias(Z))  # (5.67), (5.57)

    def error(
        self, w: ArrayLike, X: ArrayLike, T: ArrayLike, error: Error = sum_of_squares
    ) -> tuple[float, Array]:
        """E and its gradient (W,), given X (N, D) and targets T, one row for each input."""
        A, Z = self.forward(w, X)
        E, delta = error(A, checked("T", T, len(A), None))
        return E, self.backpropagate(w, X, Z, delta)

    def output_gradients(self, w: ArrayLike, X: ArrayLike) -> Array:
        """d A[n, k] / dw, (N, K, W), given X (N, D)."""
        _, W2 = self.unpack(w)
        X = checked("X", X, None, self.D)
        _, Z = self.forward(w, X)
        N, K, M = len(X), self.K, self.M
        first = np.einsum("kj,nj,ni->nkji", W2[:, 1:], 1 - Z**2, with_bias(X))
        second = np.einsum("kl,nj->nklj", np.eye(K), with_bias(Z))
        blocks = first.reshape(N, K, M * (self.D + 1)), second.reshape(N, K, K * (M + 1))
        return np.concatenate(blocks, axis=2)

    def jacobian(self, w: ArrayLike, X: ArrayLike, output: str = "linear") -> Array:
        """d y[n, k] / d X[n, i], (N, K, D), for "linear", "sigmoid" or "softmax" outputs."""
        W1, W2 = self.unpack(w)
        A, Z = self.forward(w, X)
        seed = np.tile(np.eye(self.K), (len(A), 1, 1))  # dy_k / da_l
        if output == "sigmoid":
            seed *= (expit(A) * expit(-A))[:, :, None]  # (5.75)
        elif output == "softmax":
            Y = softmax(A, axis=1)
            seed = Y[:, :, None] * (seed - Y[:, None, :])  # (5.76)
        elif output != "linear":
            raise ValueError(f"output must be linear, sigmoid or softmax, not {output!r}")
        hidden = (1 - Z**2)[:, None, :] * (seed @ W2[:, 1:])  # (5.74)
        return np.asarray(hidden @ W1[:, 1:])  # (5.73)

    def train(
        self,
        start: ArrayLike,
        X: ArrayLike,
        T: ArrayLike,
        error: Error = sum_of_squares,
        *,
        penalty: Penalty | None = None,
        steps: int = 500,
        callback: Callable[..., None] | None = None,
    ) -> Array:
        """w (W,) after at most `steps` L-BFGS iterations on error + penalty, converged or not.

        `callback` is given w after each iteration.
        """
        require_positive(steps=steps)

        def objective(w: Array) -> tuple[float, Array]:
            E, slope = self.error(w, X, T, error)
            extra, extra_slope = penalty(w) if penalty else (0.0, np.zeros(self.W))
            return E + extra, slope + checked("the penalty's gradient", extra_slope, self.W)

        result = minimize(
            objective,
            checked("start", start, self.W),
            jac=True,
            method="L-BFGS-B",
            callback=callback,
            options={"maxiter": steps, "ftol": 1e-13, "gtol": 1e-8},
        )
        return np.asarray(result.x, dtype=np.float64)
