"""Exercise 1.24: the best rule when rejection has a price."""

from itertools import product

import numpy as np

from labkit import agree, exactly
from prml.arrays import Array
from prml.decision import REJECT, Decisions, decide_or_reject

rng = np.random.default_rng(6)
K, inputs = 3, 6


def claimed_rule(P: Array, L: Array, lam: float) -> Decisions:
    loss = P @ L
    return np.where(loss.min(axis=1) >= lam, REJECT, loss.argmin(axis=1))


def claimed_theta(lam: float) -> float:
    return 1 - lam


# Six inputs and four actions make 4096 rules. Score each on the joint distribution.
p_x, P = rng.dirichlet(np.full(inputs, 3)), rng.dirichlet(np.full(K, 0.8), inputs)
rules = np.array(list(product([*range(K), REJECT], repeat=inputs)))


def best_rule(L: Array, lam: float) -> list[int]:
    paid = np.where(rules == REJECT, lam, L[:, rules])  # for each true class, rule and input
    rule: list[int] = rules[np.einsum("x,xk,krx->r", p_x, P, paid).argmin()].tolist()
    return rule


L, zero_one = np.array([[0.1, 2.3, 1.4], [0.8, 0.2, 3.1], [1.9, 0.6, 0.05]]), 1 - np.eye(K)
exactly("general losses", claimed_rule(P, L, 0.62).tolist(), best_rule(L, 0.62), "enumeration")
by_threshold = decide_or_reject(P, claimed_theta(0.31)).tolist()
exactly("zero-one loss", by_threshold, best_rule(zero_one, 0.31), "enumeration")

# On many inputs, try every threshold and keep the one with the least expected loss.
many, lam = rng.dirichlet(np.ones(K), 3000), 0.27


def loss_of_threshold(theta: float) -> float:
    rule = decide_or_reject(many, theta)
    return float(np.where(rule == REJECT, lam, (many * zero_one[:, rule].T).sum(axis=1)).mean())


theta = min(np.linspace(0, 1, 501), key=loss_of_threshold)
agree(r"$\theta$", claimed_theta(lam), theta, "grid search", rtol=0.005)
