"""Exercise 2.55: at the maximum of the likelihood, A(m) is the length of the mean vector."""

import numpy as np
from scipy import stats
from scipy.optimize import minimize
from scipy.special import i0, i1

from labkit import agree, disagree
from prml.arrays import Array

theta = np.radians([95, 130, 150, 175, 230])
mean_cos, mean_sin = np.cos(theta).mean(), np.sin(theta).mean()


def claimed_expansion(theta_0: float) -> float:
    return float(mean_cos * np.cos(theta_0) + mean_sin * np.sin(theta_0))  # (2.187)


def claimed_length() -> float:
    return float(np.sqrt(mean_cos**2 + mean_sin**2))


def misfit(w: Array) -> float:
    """The negative log likelihood at w = (theta_0, ln m)."""
    return -float(np.sum(stats.vonmises.logpdf(theta, np.exp(w[1]), loc=w[0])))


fit = minimize(misfit, np.array([2.0, 0.0]), jac="3-point", tol=1e-9)
theta_ML, m_ML = fit.x[0], np.exp(fit.x[1])
A = i1(m_ML) / i0(m_ML)  # (2.186)

agree("the expanded form", claimed_expansion(theta_ML), A, "numerical optimisation")
agree(r"$\bar r=A(m_\mathrm{ML})$", claimed_length(), A, "numerical optimisation")
with_minus = mean_cos * np.cos(theta_ML) - mean_sin * np.sin(theta_ML)
disagree("a misprint: the minus sign", with_minus, A, "numerical optimisation")
