"""The seven terms of the bound in the four-point example, step by step."""

import numpy as np

from labkit import table
from prml.discrete import one_of_k
from prml.variational_mixture import Prior, bound_terms, responsibilities, update_parameters

X = np.array([[-3.0], [-2.0], [-1.0], [2.0]])
prior = Prior(alpha_0=1, beta_0=1, m_0=np.zeros(1), W_0=np.eye(1), nu_0=1)
r0 = one_of_k([0, 0, 0, 1], 2)
q0 = update_parameters(X, r0, prior)
r1 = responsibilities(X, q0)
q1 = update_parameters(X, r1, prior)

terms = np.column_stack([bound_terms(X, r, q, prior) for r, q in [(r0, q0), (r1, q0), (r1, q1)]])
terms[4:] *= -1  # as they enter (10.70)
names = [
    r"$\E[\ln p(\mX|\cdot)]$",
    r"$\E[\ln p(\mZ|\vpi)]$",
    r"$\E[\ln p(\vpi)]$",
    r"$\E[\ln p(\vmu,\mLambda)]$",
    r"$-\E[\ln q(\mZ)]$",
    r"$-\E[\ln q(\vpi)]$",
    r"$-\E[\ln q(\vmu,\mLambda)]$",
]
rows = [[name, *values] for name, values in zip(names, terms, strict=True)]
table(["", "start", "E step", "M step"], [*rows, [r"$\cL$", *terms.sum(axis=0)]], style=".3f")
