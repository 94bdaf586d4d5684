"""Exercise 6.22: joint prediction, against the peak and curvature of the joint density."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, gradient, hessian
from prml.arrays import Array
from prml.gaussian_process import predict, standard_kernel

rng = np.random.default_rng(22)
N, L, beta = 5, 3, 3.7
X, t = rng.normal(size=(N + L, 2)), rng.normal(0.4, 1.3, N)
k = standard_kernel([1.6, 0.7, 0.3, 0.2])
joint = multivariate_normal(cov=k(X, X) + np.eye(N + L) / beta)


def claimed_joint(old: Array, new: Array) -> tuple[Array, Array]:
    C_N, C_L = k(old, old) + np.eye(N) / beta, k(new, new) + np.eye(L) / beta
    K_x = k(old, new)
    return K_x.T @ np.linalg.solve(C_N, t), C_L - K_x.T @ np.linalg.solve(C_N, K_x)


def log_slice(t_new: Array) -> float:
    return float(joint.logpdf(np.r_[t, t_new]))


covariance = np.linalg.inv(-hessian(log_slice, np.zeros(L), step=0.1))
peak = covariance @ gradient(log_slice, np.zeros(L))  # exact for a quadratic
m, S = claimed_joint(X[:N], X[N:])
agree("mean", m, peak, "finite differences")
agree("covariance", S, covariance, "finite differences")
singly = np.hstack([predict(k, X[:N], t, beta, [x]) for x in X[N:]])
agree(r"$m_l,\ S_{ll}$", [m, np.diag(S)], singly, "one test point at a time")
