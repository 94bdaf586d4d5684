"""Exercise 9.24: the lower bound and the divergence add up to the log likelihood."""

import numpy as np
from scipy.special import rel_entr

from labkit import agree, at_most, disagree
from prml.arrays import Array

rng = np.random.default_rng(24)
table = rng.dirichlet(np.ones(4 * 6)).reshape(4, 6)  # p(X, Z): four values of X and six of Z
joint = table[2]  # the row that was observed
log_likelihood, posterior = np.log(joint.sum()), joint / joint.sum()


def bound(q: Array) -> float:
    return float(-rel_entr(q, joint).sum())  # (9.71); rel_entr(q, p) = q ln(q / p), or 0 if q = 0


def divergence(q: Array) -> float:
    return float(rel_entr(q, posterior).sum())  # (9.72)


def claimed_log_likelihood(q: Array) -> float:
    return bound(q) + divergence(q)  # (9.70)


choices = [*rng.dirichlet(np.ones(6), 50), *np.eye(6), posterior]
totals = [claimed_log_likelihood(q) for q in choices]
q = choices[0]

what = r"$\mathcal{L}+\operatorname{KL}(q\|p)$"
agree(what, totals, [log_likelihood] * len(choices), "enumeration")
at_most("the bound is never above", [bound(q) for q in choices], log_likelihood, "enumeration")
agree("the bound at the posterior", bound(posterior), log_likelihood, "enumeration")
backwards = bound(q) + rel_entr(posterior, q).sum()
disagree("a slip: the divergence reversed", backwards, log_likelihood, "enumeration")
