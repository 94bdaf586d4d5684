"""Exercise 10.35: the lower bound for variational logistic regression in closed form."""

import numpy as np
from scipy import stats
from scipy.special import expit

from labkit import agree, at_most, disagree, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(35)
N, M = 5, 2
Phi, t = rng.normal(0.3, 1.2, (N, M)), np.array([1, 0, 1, 1, 0])
m0, S0 = np.array([0.6, -0.9]), random_covariance(M, rng)
xi = np.array([0.45, 1.3, 2.8, 3.6, 0.8])

lam = (expit(xi) - 0.5) / (2 * xi)  # (10.150)
S: Array = np.linalg.inv(np.linalg.inv(S0) + 2 * (Phi.T * lam) @ Phi)  # (10.158)
m = S @ (np.linalg.solve(S0, m0) + (t - 0.5) @ Phi)  # (10.157)


def claimed_bound() -> float:
    volume = np.log(np.linalg.det(S) / np.linalg.det(S0)) / 2
    forms = m @ np.linalg.solve(S, m) / 2 - m0 @ np.linalg.solve(S0, m0) / 2
    return float(volume + forms + np.sum(np.log(expit(xi)) - xi / 2 + lam * xi**2))  # (10.164)


axis, step = np.linspace(-10, 10, 161, retstep=True)
W = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, 2)
a, prior = W @ Phi.T, stats.multivariate_normal.pdf(W, m0, S0) * step**2
h = (expit(xi) * np.exp(a * t - (a + xi) / 2 - lam * (a**2 - xi**2))).prod(axis=1)  # (10.153)
likelihood = (expit(a) ** t * expit(-a) ** (1 - t)).prod(axis=1)

agree(r"$\mathcal L(\boldsymbol\xi)$", claimed_bound(), np.log(prior @ h), "quadrature")
at_most(
    r"$\mathcal L\le\ln p(\mathsf t)$", claimed_bound(), np.log(prior @ likelihood), "quadrature"
)
flipped = m @ np.linalg.solve(S, m) - m0 @ np.linalg.solve(S0, m0) + 2 * lam @ xi**2
disagree("the misprint: three signs", claimed_bound() - flipped, np.log(prior @ h), "quadrature")
