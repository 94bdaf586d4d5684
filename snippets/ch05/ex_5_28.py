"""Exercise 5.28: the derivative for a shared weight, with ties within and across layers."""

import numpy as np

from labkit import agree, disagree, gradient
from prml.arrays import Array
from prml.network import Network

rng = np.random.default_rng(528)
net = Network(3, 4, 2)
group = rng.permutation(net.W) % 5  # which free parameter each connection uses
theta, X, T = rng.normal(size=5), rng.normal(size=(6, 3)), rng.normal(size=(6, 2))


def error(theta: Array) -> float:
    return float(np.sum((net.forward(theta[group], X)[0] - T) ** 2) / 2)


def claimed_gradient() -> Array:
    untied = net.error(theta[group], X, T)[1]  # delta_j z_i for every connection
    return np.array([untied[group == g].sum() for g in range(len(theta))])


slope, route = gradient(error, theta), "finite differences"
agree(r"$\partial E/\partial\theta_g$", claimed_gradient(), slope, route)
disagree("a slip: averaging the copies", claimed_gradient() / np.bincount(group), slope, route)
