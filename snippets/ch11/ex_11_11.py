"""Exercise 11.11: detailed balance for Gibbs sampling, on a random 2 x 3 x 4 table."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

rng = np.random.default_rng(11)
joint = rng.dirichlet(np.ones(24)).reshape(2, 3, 4)
states, p = np.array(list(np.ndindex(joint.shape))), joint.ravel()


def claimed_flow(k: int, z: tuple[int, ...], z_new: tuple[int, ...]) -> float:
    if any(z[i] != z_new[i] for i in range(len(z)) if i != k):
        return 0.0
    rest = joint.sum(axis=k)[z[:k] + z[k + 1 :]]
    return float(joint[z] * joint[z_new] / rest)


def transitions(k: int) -> Array:
    """Each row is p, restricted to the states that keep the other variables, and normalised."""
    others = np.delete(states, k, axis=1)
    T: Array = (others[:, None] == others).all(axis=2) * p
    return np.asarray(T / T.sum(axis=1, keepdims=True))


def flow(T: Array) -> Array:
    return p[:, None] * T


T1, T2, T3 = steps = [transitions(k) for k in range(3)]
claimed = [
    [[claimed_flow(k, tuple(a), tuple(b)) for b in states] for a in states] for k in range(3)
]
agree("one step, forwards", claimed, [flow(T) for T in steps], "enumeration")
agree("one step, backwards", claimed, [flow(T).T for T in steps], "enumeration")

random_scan, sweep = 0.2 * T1 + 0.5 * T2 + 0.3 * T3, T1 @ T2 @ T3
agree(
    "a random choice of variable: both flows", flow(random_scan), flow(random_scan).T, "enumeration"
)
disagree("a fixed sweep: both flows", flow(sweep), flow(sweep).T, "enumeration")
agree("a fixed sweep: invariance", p, p @ sweep, "enumeration")
