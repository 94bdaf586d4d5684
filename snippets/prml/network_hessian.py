"""Second derivatives of the error of a two-layer tanh network: exact, approximate and implicit.

Every function takes the network, its weights w (W,) and inputs X (N, D). `error` is one of the
three error functions of `prml.network`. No penalty is included: add alpha I for weight decay.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, softmax

from prml.arrays import Array, checked, require_positive
from prml.network import (
    Error,
    Network,
    binary_cross_entropy,
    softmax_cross_entropy,
    sum_of_squares,
    with_bias,
)


def curvature_factor(A: ArrayLike, error: Error = sum_of_squares) -> Array:
    """L (N, K, K) with L_n L_n^T = d^2 E_n / da da^T, given output activations A (N, K)."""
    A = checked("A", A, None, None)
    identity = np.eye(A.shape[1])
    if error is sum_of_squares:
        return np.tile(identity, (len(A), 1, 1))
    if error is binary_cross_entropy:
        return np.asarray(np.sqrt(expit(A) * expit(-A))[:, None, :] * identity)
    if error is softmax_cross_entropy:
        # diag(y) - y y^T = sum_k y_k (e_k - y)(e_k - y)^T
        Y = softmax(A, axis=1)
        return np.asarray(np.sqrt(Y)[:, None, :] * (identity - Y[:, :, None]))
    raise ValueError("error must be one of the three error functions of prml.network")


def output_curvature(A: ArrayLike, error: Error = sum_of_squares) -> Array:
    """The matrices M of (5.92), (N, K, K), given output activations A (N, K)."""
    L = curvature_factor(A, error)
    return L @ L.transpose(0, 2, 1)


def diagonal_hessian(
    net: Network, w: ArrayLike, X: ArrayLike, T: ArrayLike, error: Error = sum_of_squares
) -> Array:
    """The diagonal of H (W,) by (5.81), which is exact unless the outputs are a softmax."""
    W2 = net.unpack(w)[1][:, 1:]
    X = checked("X", X, None, net.D)
    A, Z = net.forward(w, X)
    delta = error(A, checked("T", T, *A.shape))[1]
    h1, h2 = 1 - Z**2, -2 * Z * (1 - Z**2)  # h' and h''
    output = np.einsum("nkk->nk", output_curvature(A, error))
    hidden = h1**2 * (output @ W2**2) + h2 * (delta @ W2)  # (5.81)
    return net.pack(hidden.T @ with_bias(X) ** 2, output.T @ with_bias(Z) ** 2)  # (5.79)


def outer_product_vectors(
    net: Network, w: ArrayLike, X: ArrayLike, error: Error = sum_of_squares
) -> Array:
    """B (N K, W), whose rows b make the outer-product approximation sum_b b b^T."""
    L = curvature_factor(net.forward(w, X)[0], error)
    return (L.transpose(0, 2, 1) @ net.output_gradients(w, X)).reshape(-1, net.W)


def outer_product_hessian(
    net: Network, w: ArrayLike, X: ArrayLike, error: Error = sum_of_squares
) -> Array:
    """The positive semidefinite approximation to H, (W, W). It needs no targets."""
    B = outer_product_vectors(net, w, X, error)
    return B.T @ B  # (5.84), (5.85)


def sequential_inverse(B: ArrayLike, alpha: float) -> Array:
    """(alpha I + B^T B)^-1, (W, W), absorbing the rows of B (N, W) one at a time.

    Rounding error grows like |b|^2 / alpha. If all rows are at hand, factor the matrix instead.
    """
    B = checked("B", B, None, None)
    require_positive(alpha=alpha)
    if np.sum(B**2, axis=1).max(initial=0) > 1e12 * alpha:
        raise ValueError("alpha is too small beside B: rounding would ruin the updates")
    inverse = np.eye(B.shape[1]) / alpha
    for b in B:
        u = inverse @ b
        inverse -= np.outer(u, u) / (1 + b @ u)  # (5.89)
    return inverse


def hessian_from_errors(E: Callable[[Array], float], w: ArrayLike, epsilon: float = 1e-4) -> Array:
    """H (W, W) at w (W,), from 2 W (W + 1) values of E."""
    w = checked("w", w, None)
    require_positive(epsilon=epsilon)
    step, H = epsilon * np.eye(len(w)), np.empty((len(w), len(w)))
    for r, s in zip(*np.triu_indices(len(w)), strict=True):
        u, v = step[r], step[s]
        corners = E(w + u + v) - E(w + u - v) - E(w - u + v) + E(w - u - v)
        H[r, s] = H[s, r] = corners / (4 * epsilon**2)  # (5.90)
    return H


def hessian_from_gradients(
    gradient: Callable[[Array], Array], w: ArrayLike, epsilon: float = 1e-5
) -> Array:
    """H (W, W) at w (W,), from 2 W gradients."""
    w = checked("w", w, None)
    require_positive(epsilon=epsilon)
    rows = [gradient(w + u) - gradient(w - u) for u in epsilon * np.eye(len(w))]
    H = np.array(rows) / (2 * epsilon)  # (5.91)
    return (H + H.T) / 2


def exact_hessian(
    net: Network, w: ArrayLike, X: ArrayLike, T: ArrayLike, error: Error = sum_of_squares
) -> Array:
    """H (W, W), given targets T (N, K)."""
    W2 = net.unpack(w)[1][:, 1:]
    X = checked("X", X, None, net.D)
    A, Z = net.forward(w, X)
    delta = error(A, checked("T", T, *A.shape))[1]
    h1, h2, inputs = 1 - Z**2, -2 * Z * (1 - Z**2), with_bias(X)
    H = outer_product_hessian(net, w, X, error)  # every term with M in (5.93) to (5.95)
    first, second = (part.astype(int) for part in net.unpack(np.arange(net.W)))
    for j in range(net.M):  # the terms with I_jj'
        into, out_of = first[j], second[:, j + 1]
        H[np.ix_(into, into)] += (inputs.T * h2[:, j] * (delta @ W2[:, j])) @ inputs  # (5.94)
        mixed = (inputs.T * h1[:, j]) @ delta  # (5.95)
        H[np.ix_(into, out_of)] += mixed
        H[np.ix_(out_of, into)] += mixed.T
    return (H + H.T) / 2


def hessian_product(
    net: Network,
    w: ArrayLike,
    X: ArrayLike,
    T: ArrayLike,
    v: ArrayLike,
    error: Error = sum_of_squares,
) -> Array:
    """H v (W,) for a direction v (W,), without forming H."""
    (_, W2), (V1, V2) = net.unpack(w), net.unpack(checked("v", v, net.W))
    X = checked("X", X, None, net.D)
    A, Z = net.forward(w, X)
    delta = error(A, checked("T", T, *A.shape))[1]
    h1, h2 = 1 - Z**2, -2 * Z * (1 - Z**2)
    Ra = with_bias(X) @ V1.T  # (5.101)
    Rz = h1 * Ra  # (5.102)
    Ry = Rz @ W2[:, 1:].T + with_bias(Z) @ V2.T  # (5.103)
    if error is sum_of_squares:
        Rdelta = Ry  # (5.106)
    else:
        Rdelta = np.einsum("nkl,nl->nk", output_curvature(A, error), Ry)
    Rhidden = h2 * Ra * (delta @ W2[:, 1:])
    Rhidden += h1 * (delta @ V2[:, 1:] + Rdelta @ W2[:, 1:])  # (5.107)
    second = Rdelta.T @ with_bias(Z)
    second[:, 1:] += delta.T @ Rz  # (5.110); the bias unit does not move
    return net.pack(Rhidden.T @ with_bias(X), second)  # (5.111)
