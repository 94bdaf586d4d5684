"""Exercise 9.1: K-means stops after finitely many iterations."""

from itertools import product

import numpy as np

from labkit import agree, at_most, exactly
from prml.arrays import Array
from prml.kmeans import assign, distortion, update_means
from prml.labels import Labels

X = np.array([[0.0, 0], [2, 0], [2, 0], [4, 2], [6, 2], [12, 4]])  # chosen to produce ties
N, K = len(X), 3
far = np.array([[4.0, 0], [0, 2], [30, 7]])


def claimed_count() -> int:
    return int(K**N)


def claimed_drop(labels: Labels, mu: Array) -> float:
    clusters = {k: X[labels == k] for k in set(labels)}
    return float(sum(len(c) * np.sum((mu[k] - c.mean(axis=0)) ** 2) for k, c in clusters.items()))


def scores(mu: Array) -> list[float]:
    """F(r) for each assignment of a run, until an M step leaves the prototypes where they are."""
    F: list[float] = []
    while len(F) <= claimed_count():
        labels = assign(X, mu)
        old, mu = mu, update_means(X, labels, mu)
        if F and np.array_equal(mu, old):
            break
        F.append(distortion(X, labels, mu))
    return F


binary = np.array(list(product([0, 1], repeat=N * K))).reshape(-1, N, K)
assignments = binary[(binary.sum(axis=2) == 1).all(axis=1)].argmax(axis=2)
exactly("number of assignments", claimed_count(), len(assignments), "enumeration")

starts = [update_means(X, r, far) for r in assignments]
drops = [
    distortion(X, r, far) - distortion(X, r, m) for r, m in zip(assignments, starts, strict=True)
]
agree("the fall in an M step", [claimed_drop(r, far) for r in assignments], drops, "enumeration")

runs = [scores(mu) for mu in starts]
exactly("$F$ falls strictly", True, all((np.diff(F) < 0).all() for F in runs), "enumeration")
at_most("the longest run", max(map(len, runs)), claimed_count(), "enumeration")
