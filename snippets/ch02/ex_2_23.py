"""Exercise 2.23: the volume inside a surface of constant Mahalanobis distance."""

import numpy as np
from scipy.special import gamma

from labkit import agree_sampled, random_covariance
from prml.arrays import Array

rng = np.random.default_rng(223)
Delta = 1.7


def claimed_volume(Sigma: Array, Delta: float) -> float:
    D = len(Sigma)
    V_D = 2 * np.pi ** (D / 2) / (D * gamma(D / 2))  # (1.143) and (1.144)
    return float(V_D * np.linalg.det(Sigma) ** (1 / 2) * Delta**D)  # (2.286)


for D in (2, 3, 5):
    Sigma = random_covariance(D, rng)
    # By the Cauchy-Schwarz inequality, the region lies in a box with these half-widths.
    reach = Delta * np.sqrt(np.diag(Sigma))
    Z = rng.uniform(-reach, reach, (600_000, D))  # x - mu
    inside = np.sum((Z @ np.linalg.inv(Sigma)) * Z, axis=1) <= Delta**2  # (2.44)
    agree_sampled(f"$D={D}$", claimed_volume(Sigma, Delta), inside * np.prod(2 * reach))
