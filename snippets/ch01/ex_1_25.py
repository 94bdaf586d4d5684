"""Exercise 1.25: the functional derivative of the squared loss for a vector target."""

import numpy as np
from scipy.optimize import minimize

from labkit import agree, derivative
from prml.arrays import Array

# A joint distribution on five inputs and seven targets, so that integrals are sums.
rng = np.random.default_rng(25)
joint = rng.dirichlet(np.ones(35)).reshape(5, 7)
targets = rng.normal(0.8, 1.4, (7, 3))


def expected_loss(y: Array, t: Array) -> float:  # (1.151); y has a row for each input
    return float(np.sum(joint * np.sum((y[:, None] - t) ** 2, axis=2)))


def claimed_functional_derivative(y: Array, t: Array) -> Array:
    return np.asarray(2 * np.sum((y[:, None] - t) * joint[:, :, None], axis=1))


def claimed_optimum(t: Array) -> Array:
    return np.asarray(joint / joint.sum(axis=1, keepdims=True) @ t)


def claimed_rise(eta: Array) -> float:
    return float(np.sum(eta**2, axis=1) @ joint.sum(axis=1))


def search(t: Array) -> Array:
    def loss(y: Array) -> float:
        return expected_loss(y.reshape(5, -1), t)

    found = minimize(loss, np.zeros(5 * t.shape[1]), jac="3-point", tol=1e-9)
    return np.asarray(found.x).reshape(5, -1)


y, eta = rng.normal(size=(2, 5, 3))
slope = derivative(lambda epsilon: expected_loss(y + epsilon * eta, targets), 0)
first_order = np.sum(claimed_functional_derivative(y, targets) * eta)
agree(r"coefficient of $\epsilon$", first_order, slope, "finite differences")

best, scalar = search(targets), targets[:, :1]
agree(
    r"$\mathbf{y}(\mathbf{x})$", claimed_optimum(targets), best, "numerical optimisation", rtol=1e-5
)
rise = expected_loss(best + eta, targets) - expected_loss(best, targets)
agree("rise away from the optimum", claimed_rise(eta), rise, "direct evaluation")
agree("scalar target", claimed_optimum(scalar), search(scalar), "numerical optimisation", rtol=1e-5)
