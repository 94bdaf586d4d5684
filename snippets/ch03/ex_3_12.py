"""Exercise 3.12: the posterior over the weights and the noise precision together."""

import numpy as np
from scipy.stats import gamma, multivariate_normal

from labkit import agree, disagree, random_covariance
from prml.arrays import Array
from prml.gaussian import normal

rng = np.random.default_rng(12)
N, M, a_0, b_0 = 7, 2, 2.3, 1.7
Phi, t = rng.normal(0.3, 1.1, (N, M)), rng.normal(0.6, 1.2, N)
m_0, S_0 = np.array([0.8, -0.5]), random_covariance(M, rng)
P_0 = np.linalg.inv(S_0)


def claimed_posterior() -> tuple[Array, Array, float, float]:
    S_N = np.linalg.inv(P_0 + Phi.T @ Phi)
    m_N = S_N @ (P_0 @ m_0 + Phi.T @ t)
    a_N = a_0 + N / 2
    b_N = b_0 + (t @ t + m_0 @ P_0 @ m_0 - m_N @ np.linalg.solve(S_N, m_N)) / 2
    return m_N, S_N, a_N, float(b_N)


def claimed_rate_from_squares(m_N: Array) -> float:
    return float(b_0 + (np.sum((t - Phi @ m_N) ** 2) + (m_N - m_0) @ P_0 @ (m_N - m_0)) / 2)


# One row for each w and one column for each beta, which is evenly spaced in its logarithm.
side, beta = np.linspace(-6, 6, 121), np.exp(np.arange(-5, 2.6, 0.2))
w = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, M)
volume = 0.1**M * 0.2 * beta


def gaussian_gamma(m: Array, S: Array, a: float, b: float) -> Array:
    given_beta = np.column_stack([multivariate_normal(m, S / each).pdf(w) for each in beta])
    return np.asarray(given_beta * gamma.pdf(beta, a, scale=1 / b))


density = gaussian_gamma(m_0, S_0, a_0, b_0)  # (3.112)
for phi_n, t_n in zip(Phi, t, strict=True):
    density *= normal(t_n, (w @ phi_n)[:, None], 1 / beta)  # (3.10)
density /= np.sum(density * volume)
mass = density * volume

mean_w, mean_beta = mass.sum(axis=1) @ w, mass.sum(axis=0) @ beta
var_beta = mass.sum(axis=0) @ (beta - mean_beta) ** 2
scatter = (w - mean_w).T * (mass @ beta) @ (w - mean_w)  # E[beta (w - m)(w - m)^T]
shape, rate = mean_beta**2 / var_beta, mean_beta / var_beta  # (2.147), (2.148)

m_N, S_N, a_N, b_N = claimed_posterior()
bulk = density > 1e-3 * density.max()
claimed = gaussian_gamma(m_N, S_N, a_N, b_N)
agree(r"$p(\mathbf{w},\beta|\st)$", claimed[bulk], density[bulk], "quadrature")
agree(r"$\mathbf{m}_N$", m_N, mean_w, "quadrature")
agree(r"$\mathbf{S}_N$", S_N, scatter, "quadrature")
agree("$a_N$", a_N, shape, "quadrature")
agree("$b_N$", b_N, rate, "quadrature")
agree("$b_N$ as a sum of squares", claimed_rate_from_squares(m_N), rate, "quadrature")
disagree("a slip: $a_0+(N+M)/2$", a_0 + (N + M) / 2, shape, "quadrature")
