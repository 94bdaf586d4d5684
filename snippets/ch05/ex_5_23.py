"""Exercise 5.23: all six blocks of the Hessian with skip-layer weights."""

import numpy as np
from scipy.special import log_softmax, softmax

from labkit import agree, hessian
from prml.arrays import Array

rng = np.random.default_rng(523)
w, x, t = rng.normal(0, 0.7, 26), np.array([0.8, -1.3]), np.array([0.0, 1, 0])
where = {"1": slice(0, 8), "2": slice(8, 20), "s": slice(20, 26)}


def forward(w: Array) -> tuple[Array, Array]:
    z = np.tanh(w[where["1"]].reshape(4, 2) @ x)
    return z, w[where["2"]].reshape(3, 4) @ z + w[where["s"]].reshape(3, 2) @ x


z, a = forward(w)
h1, h2, y, W2 = 1 - z**2, -2 * z * (1 - z**2), softmax(a), w[where["2"]].reshape(3, 4)
delta, M = y - t, np.diag(y) - np.outer(y, y)


def claimed_blocks() -> dict[tuple[str, str], Array]:
    """Capital indices stand for primed ones."""
    hidden = np.diag(h2 * (delta @ W2)) + np.outer(h1, h1) * (W2.T @ M @ W2)
    braces = np.einsum("k,jJ->jkJ", delta, np.eye(4)) + np.einsum("J,kj->jkJ", z, M @ W2)
    return {
        ("s", "s"): np.einsum("i,I,kK->kiKI", x, x, M),
        ("s", "2"): np.einsum("i,j,kK->kiKj", x, z, M),
        ("s", "1"): np.einsum("i,I,j,kj->kijI", x, x, h1, M @ W2),
        ("2", "2"): np.einsum("j,J,kK->kjKJ", z, z, M),  # (5.93)
        ("1", "1"): np.einsum("i,I,jJ->jiJI", x, x, hidden),  # (5.94)
        ("1", "2"): np.einsum("i,j,jkJ->jikJ", x, h1, braces),  # (5.95)
    }


H = hessian(lambda u: -t @ log_softmax(forward(u)[1]), w)
for (r, s), block in claimed_blocks().items():
    label, measured = f"$w^{{({r})}},w^{{({s})}}$", H[where[r], where[s]]
    agree(label, block.ravel(), measured.ravel(), "finite differences", rtol=1e-4)
