"""Exercise 5.26: tangent propagation in a network with skip connections and tanh outputs."""

import numpy as np

from labkit import agree, derivative, gradient
from prml.arrays import Array

rng = np.random.default_rng(526)
inputs, units, outputs = 3, 8, [6, 7]  # unit 0 is the constant 1, and carries the biases
links = np.tril(np.ones((units, units), dtype=bool), -1)
links[:inputs], links[:, outputs] = False, False
W = links * rng.normal(0, 0.7, links.shape)
x, tau = np.array([1, 0.4, -0.9]), np.array([0, 1.3, 0.6])


def forward(W: Array, x: Array) -> Array:
    z = np.pad(x, (0, units - inputs))
    for j in range(inputs, units):
        z[j] = np.tanh(W[j] @ z)  # (5.203)
    return z


def omega(W: Array) -> float:
    return float(np.sum(derivative(lambda xi: forward(W, x + xi * tau)[outputs], 0.0) ** 2) / 2)


z = forward(W, x)
h1, h2 = 1 - z**2, -2 * z * (1 - z**2)


def claimed_penalty() -> tuple[float, Array]:
    alpha, beta = np.pad(tau, (0, units - inputs)), np.zeros(units)
    for j in range(inputs, units):
        beta[j] = W[j] @ alpha
        alpha[j] = h1[j] * beta[j]
    delta, phi = np.zeros((2, units, units))
    for k in outputs:
        delta[k, k], phi[k, k] = h1[k], h2[k] * beta[k]
        for r in reversed(range(inputs, min(outputs))):
            delta[k, r] = h1[r] * (delta[k] @ W[:, r])
            phi[k, r] = h2[r] * beta[r] * (delta[k] @ W[:, r]) + h1[r] * (phi[k] @ W[:, r])
    slope = sum(alpha[k] * (np.outer(phi[k], z) + np.outer(delta[k], alpha)) for k in outputs)
    return float(np.sum(alpha[outputs] ** 2) / 2), np.asarray(slope)


value, slope = claimed_penalty()
route = "finite differences"
agree(r"$\Omega_n$", value, omega(W), route)
agree(
    r"$\partial\Omega_n/\partial w_{rs}$", slope[links], gradient(omega, W)[links], route, rtol=1e-4
)
