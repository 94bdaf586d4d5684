"""Exercise 10.10: the decomposition of the evidence over several models."""

import numpy as np

from labkit import agree, disagree

rng = np.random.default_rng(1010)
sizes, observed = [2, 5, 3], 1  # each model has its own number of hidden states
p_m, q_m = np.array([0.5, 0.15, 0.35]), np.array([0.2, 0.7, 0.1])
# p(Z, X | m) at the observed one of four values of X, and an arbitrary q(Z | m).
p_ZX = [rng.dirichlet(np.ones(4 * size)).reshape(4, size)[observed] for size in sizes]
q_Z = [rng.dirichlet(np.ones(size)) for size in sizes]

pairs = [(m, Z) for m, size in enumerate(sizes) for Z in range(size)]
joint = np.array([p_m[m] * p_ZX[m][Z] for m, Z in pairs])
q = np.array([q_Z[m][Z] * q_m[m] for m, Z in pairs])
evidence = joint.sum()
posterior = joint / evidence
bound = q @ np.log(joint / q)  # (10.35)


def claimed_log_evidence() -> float:
    return float(bound - q @ np.log(posterior / q))


def claimed_gap() -> float:
    evidences = np.array([row.sum() for row in p_ZX])
    between = q_m @ np.log(q_m / (p_m * evidences / evidence))
    within = [q_Z[m] @ np.log(q_Z[m] / (p_ZX[m] / evidences[m])) for m in range(len(sizes))]
    return float(between + q_m @ within)


agree(r"$\ln p(\mX)$", claimed_log_evidence(), np.log(evidence), "enumeration")
agree("the gap in two parts", claimed_gap(), np.log(evidence) - bound, "enumeration")

own_bounds = np.array([q_Z[m] @ np.log(p_ZX[m] / q_Z[m]) for m in range(len(sizes))])
wrong = q_m @ own_bounds - q @ np.log(posterior / q)
disagree(r"a slip: $\cL=\sum_mq(m)\cL_m$", wrong, np.log(evidence), "enumeration")
