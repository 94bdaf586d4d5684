"""Exercise 7.1: the Parzen classifier, and in what sense it picks the closest mean."""

import numpy as np
from scipy.stats import multivariate_normal

from labkit import agree, disagree
from prml.arrays import Array
from prml.kernels import gaussian, linear, polynomial

rng = np.random.default_rng(71)
plus, minus = rng.normal(1.1, 0.8, (7, 2)), rng.normal(-0.2, 0.9, (4, 2))
new, h = rng.normal(0.4, 1.0, (40, 2)), 0.8


def phi(X: Array) -> Array:
    return np.column_stack([X[:, 0] ** 2, np.sqrt(2) * X[:, 0] * X[:, 1], X[:, 1] ** 2])


def claimed_score(k_plus: Array, k_minus: Array) -> Array:
    return np.asarray(k_plus.sum(axis=1) / len(plus) - k_minus.sum(axis=1) / len(minus))


def claimed_distances(x: Array, m_plus: Array, m_minus: Array) -> Array:
    nearer = (np.sum((x - m_minus) ** 2, axis=1) - np.sum((x - m_plus) ** 2, axis=1)) / 2
    return np.asarray(nearer + (m_plus @ m_plus - m_minus @ m_minus) / 2)


p, q = (sum(multivariate_normal(c, h**2).pdf(new) / len(X) for c in X) for X in (plus, minus))
score = claimed_score(gaussian(h)(new, plus), gaussian(h)(new, minus)) / (2 * np.pi * h**2)
agree(r"$p(\mathbf{x}|{+1})-p(\mathbf{x}|{-1})$", score, p - q, "direct evaluation")

direct = claimed_score(linear()(new, plus), linear()(new, minus))
means = plus.mean(axis=0), minus.mean(axis=0)
agree("linear kernel", claimed_distances(new, *means), direct, "direct evaluation")

k = polynomial(2, 0)
mapped = claimed_distances(phi(new), phi(plus).mean(axis=0), phi(minus).mean(axis=0))
agree("quadratic kernel", mapped, claimed_score(k(new, plus), k(new, minus)), "direct evaluation")

to_plus, to_minus = (np.linalg.norm(new - m, axis=1) for m in means)
disagree("nearest mean", np.sign(to_minus - to_plus), np.sign(direct), "direct evaluation")
