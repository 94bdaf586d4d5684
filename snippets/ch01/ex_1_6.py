"""Exercise 1.6: independent variables have zero covariance."""

import numpy as np

from labkit import agree, agree_sampled, disagree, vanishes
from prml.arrays import Array

rng = np.random.default_rng(16)


def claimed_mean_of_product(mean_x: float, mean_y: float) -> float:
    return mean_x * mean_y


def covariance(x: Array, y: Array, joint: Array) -> float:
    """The definition in (1.41), summed over every cell of the joint table."""
    X, Y = np.meshgrid(x, y, indexing="ij")
    return float(np.sum(joint * (X - np.sum(joint * X)) * (Y - np.sum(joint * Y))))


x, p_x = np.array([-0.7, 1.2, 3.1]), rng.dirichlet(np.full(3, 4.0))
y, p_y = np.array([-2.0, 0.3, 1.9, 2.4, 6.0]), rng.dirichlet(np.full(5, 4.0))
joint = np.outer(p_x, p_y)
mean_of_product = np.sum(joint * np.outer(x, y))
claimed = claimed_mean_of_product(p_x @ x, p_y @ y)
agree(r"$\mathbb{E}[xy]$, discrete", claimed, mean_of_product, "enumeration")
vanishes(r"$\operatorname{cov}[x,y]$", covariance(x, y, joint), "enumeration", scale=1.0)

products = rng.exponential(1.7, 200_000) * rng.normal(-2.3, 0.8, 200_000)
agree_sampled(r"$\mathbb{E}[xy]$, continuous", claimed_mean_of_product(1.7, -2.3), products)

# The converse fails: x is uniform on -1, 0, 1, and y is its square.
x, y = np.array([-1.0, 0.0, 1.0]), np.array([0.0, 1.0])
joint = np.equal.outer(x**2, y) / 3
vanishes(r"$\operatorname{cov}[x,x^2]$", covariance(x, y, joint), "enumeration", scale=1.0)
factorised = np.outer(joint.sum(axis=1), joint.sum(axis=0))
disagree("$p(x)p(y)$, $y=x^2$", factorised[1, 0], joint[1, 0], "enumeration")
