"""Exercise 10.38: the cavity and the normaliser in the clutter problem."""

import numpy as np
from scipy.stats import multivariate_normal as mvn

from labkit import agree, disagree
from prml.arrays import Array

D, w, a = 2, 0.35, 7.0
m, v = np.array([0.9, -0.4]), 0.6
m_n, x_n = np.array([-0.7, 1.3]), np.array([2.1, -1.2])
axis = np.linspace(-13, 13, 131)
theta = np.stack(np.meshgrid(axis, axis), axis=-1).reshape(-1, D)
f_n = (1 - w) * mvn.pdf(theta, x_n) + w * mvn.pdf(x_n, cov=a * np.eye(D))  # (10.209)


def claimed_cavity(v_n: float) -> tuple[Array, float]:
    v_cavity = 1 / (1 / v - 1 / v_n)
    return m + v_cavity / v_n * (m - m_n), v_cavity


def claimed_Z(m_cavity: Array, v_cavity: float) -> float:
    signal = mvn.pdf(x_n, m_cavity, (v_cavity + 1) * np.eye(D))
    return float((1 - w) * signal + w * mvn.pdf(x_n, np.zeros(D), a * np.eye(D)))


for v_n in [2.3, -1.6]:
    ratio = np.exp(mvn.logpdf(theta, m, v) + np.sum((theta - m_n) ** 2, axis=1) / (2 * v_n))
    cavity = ratio / ratio.sum()
    mean = cavity @ theta
    variance = cavity @ np.sum((theta - mean) ** 2, axis=1) / D
    m_cavity, v_cavity = claimed_cavity(v_n)
    case = f"$v_n={v_n}" + r":\ "
    agree(case + r"\vm^{\setminus n}$", m_cavity, mean, "quadrature")
    agree(case + r"v^{\setminus n}$", v_cavity, variance, "quadrature")
    agree(case + "Z_n$", claimed_Z(m_cavity, v_cavity), cavity @ f_n, "quadrature")

unwidened = claimed_Z(m_cavity, 0)
disagree("a slip: plugging in the cavity's mean", unwidened, cavity @ f_n, "quadrature")
