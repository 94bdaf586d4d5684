"""Exercise 1.23: the best rule for any losses and priors."""

from itertools import product

import numpy as np
from scipy.optimize import minimize_scalar

from labkit import agree, disagree, exactly, integral
from prml.arrays import Array
from prml.decision import Decisions
from prml.gaussian import normal

rng = np.random.default_rng(23)
K, inputs = 3, 7
prior = np.array([0.17, 0.55, 0.28])
density = rng.dirichlet(np.full(inputs, 0.8), K).T  # p(x | C_k), a row for each x
L = np.array([[0.2, 4.1, 2.6], [1.3, -0.3, 0.7], [0.9, 3.2, 0.4]])


def claimed_rule(L: Array, prior: Array) -> Decisions:
    return np.asarray(np.argmin((density * prior) @ L, axis=1))


def claimed_threshold(L: Array, prior: Array) -> float:
    return float((L[1, 0] - L[1, 1]) * prior[1] / ((L[0, 1] - L[0, 0]) * prior[0]))


def expected_loss(rule: Decisions) -> float:  # (1.80)
    terms = (L[k, j] * density[x, k] * prior[k] for x, j in enumerate(rule) for k in range(K))
    return float(sum(terms))


best = min(np.array(list(product(range(K), repeat=inputs))), key=expected_loss)
exactly("decisions", claimed_rule(L, prior).tolist(), best.tolist(), "enumeration")

two_priors = np.array([0.35, 0.65])


def conditional(x: float, k: int) -> float:
    return float(normal(x, [1.6, -0.2][k], 1.3))


def loss_of_cut(cut: float) -> float:  # (1.80) for two classes, with R_1 to the right of the cut
    def joint_loss(x: float, j: int) -> float:
        return float(sum(L[k, j] * conditional(x, k) * two_priors[k] for k in range(2)))

    above = integral(lambda x: joint_loss(x, 0), cut, 12)
    return above + integral(lambda x: joint_loss(x, 1), -12, cut)


cut = minimize_scalar(loss_of_cut, bounds=(-3, 3), options={"xatol": 1e-7}).x
ratio = conditional(cut, 0) / conditional(cut, 1)
threshold = claimed_threshold(L, two_priors)
agree("two-class threshold", threshold, ratio, "numerical optimisation", rtol=1e-5)

least = expected_loss(best)
disagree("a slip: no priors", expected_loss(claimed_rule(L, np.ones(K))), least, "enumeration")
disagree("a slip: $L$ transposed", expected_loss(claimed_rule(L.T, prior)), least, "enumeration")
