"""A small convolutional network (Section 5.5.6): convolve, subsample, then a softmax layer."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike
from scipy.optimize import minimize

from prml.arrays import Array, checked, require_positive
from prml.network import softmax_cross_entropy, weight_decay, with_bias


def receptive_fields(images: ArrayLike, F: int) -> Array:
    """Every F x F patch of images (N, H, W), behind a 1 for the bias: (N, H', W', 1 + F^2)."""
    X = checked("images", images, None, None, None)
    if not 1 <= F <= min(X.shape[1:]):
        raise ValueError(f"F must be between 1 and {min(X.shape[1:])}, not {F}")
    patches = sliding_window_view(X, (F, F), axis=(1, 2))
    return with_bias(patches.reshape(-1, F * F)).reshape(*patches.shape[:3], 1 + F * F)


@dataclass(frozen=True)
class ConvolutionalNetwork:
    """Images of side S, C feature maps with F x F fields, 2 x 2 subsampling and K classes."""

    S: int
    F: int
    C: int
    K: int

    def __post_init__(self) -> None:
        sizes = self.S, self.F, self.C, self.K
        if not all(isinstance(n, int | np.integer) and n > 0 for n in sizes):
            raise ValueError("S, F, C and K must be positive integers")
        if self.F >= self.S or (self.S - self.F + 1) % 2:
            raise ValueError("a feature map's side, S - F + 1, must be positive and even")

    @property
    def P(self) -> int:
        """The side of a subsampled map."""
        return (self.S - self.F + 1) // 2

    @property
    def W(self) -> int:
        """The number of free parameters."""
        return self.C * (self.F**2 + 3) + self.K * (1 + self.P**2 * self.C)

    def unpack(self, w: ArrayLike) -> tuple[Array, Array, Array]:
        """Kernels (C, 1 + F^2), subsampling (C, 2) and outputs (K, 1 + P^2 C); biases first."""
        ends = [self.C * (self.F**2 + 1), self.C * (self.F**2 + 3)]
        W1, W2, W3 = np.split(checked("w", w, self.W), ends)
        return W1.reshape(self.C, -1), W2.reshape(self.C, 2), W3.reshape(self.K, -1)

    def initial(self, rng: np.random.Generator) -> Array:
        """Small random w (W,), with subsampling weights of one so that errors pass back."""
        w = rng.normal(0, 0.1, self.W)
        self.unpack(w)[1][:, 1] = 1
        return w

    def forward(self, w: ArrayLike, images: ArrayLike) -> tuple[Array, Array, Array]:
        """Output activations (N, K), feature maps (N, 2P, 2P, C), subsampled maps (N, P, P, C)."""
        return self._forward(w, self._fields(images))[:3]

    def error(self, w: ArrayLike, images: ArrayLike, T: ArrayLike) -> tuple[float, Array]:
        """Cross-entropy and its gradient (W,), given images (N, S, S) and 1-of-K T (N, K)."""
        return self._error(w, self._fields(images), T)

    def train(
        self, start: ArrayLike, images: ArrayLike, T: ArrayLike, alpha: float, steps: int = 100
    ) -> Array:
        """w (W,) after at most `steps` L-BFGS iterations, with weight decay alpha."""
        require_positive(steps=steps)
        fields, penalty = self._fields(images), weight_decay(alpha)

        def objective(w: Array) -> tuple[float, Array]:
            (E, slope), (extra, extra_slope) = self._error(w, fields, T), penalty(w)
            return E + extra, slope + extra_slope

        w = checked("start", start, self.W)
        result = minimize(objective, w, jac=True, method="L-BFGS-B", options={"maxiter": steps})
        return np.asarray(result.x, dtype=np.float64)

    def _fields(self, images: ArrayLike) -> Array:
        return receptive_fields(checked("images", images, None, self.S, self.S), self.F)

    def _forward(self, w: ArrayLike, fields: Array) -> tuple[Array, Array, Array, Array]:
        W1, W2, W3 = self.unpack(w)
        N, P, C = len(fields), self.P, self.C
        Z = np.tanh(fields @ W1.T)  # the same weights at every position
        means = Z.reshape(N, P, 2, P, 2, C).mean(axis=(2, 4))
        U = np.tanh(W2[:, 0] + W2[:, 1] * means)
        return with_bias(U.reshape(N, P * P * C)) @ W3.T, Z, U, means

    def _error(self, w: ArrayLike, fields: Array, T: ArrayLike) -> tuple[float, Array]:
        _, W2, W3 = self.unpack(w)
        A, Z, U, means = self._forward(w, fields)
        E, delta = softmax_cross_entropy(A, checked("T", T, *A.shape))
        delta_U = (1 - U**2) * (delta @ W3[:, 1:]).reshape(U.shape)  # (5.56)
        delta_Z = (1 - Z**2) * (delta_U * W2[:, 1] / 4).repeat(2, axis=1).repeat(2, axis=2)
        shared = (0, 1, 2)  # a shared weight sums (5.53) over images, rows and columns
        G1 = np.tensordot(delta_Z, fields, (shared, shared))
        G2 = np.column_stack([delta_U.sum(axis=shared), (delta_U * means).sum(axis=shared)])
        G3 = delta.T @ with_bias(U.reshape(len(U), self.P**2 * self.C))
        return E, np.concatenate([G1.ravel(), G2.ravel(), G3.ravel()])
