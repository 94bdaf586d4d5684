"""The updates of Section 10.4 against a direct maximisation of the bound, for a proportion."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import betaln, digamma, entr, expit, logit

from labkit import agree, disagree
from prml.arrays import Array
from prml.gaussian import normal

x, nu_0, chi_0 = np.array([-1.3, 0.2, 0.9, 2.4]), 3.7, 0.18
p_1, p_0 = normal(x, 1.1, 0.8), normal(x, -0.6, 1.7)
eta = np.linspace(-40, 40, 801)
log_pi, log_rest = -np.logaddexp(0, -eta), -np.logaddexp(0, eta)


def log_beta(nu: float, chi: float) -> Array:
    """A beta distribution for pi, as a density in eta."""
    a, b = nu * chi, nu * (1 - chi)
    return np.asarray(a * log_pi + b * log_rest - betaln(a, b))


def minus_bound(u: Array) -> float:
    log_q, r = log_beta(np.exp(u[0]), expit(u[1])), expit(u[2:])
    complete = np.add.outer(log_pi, np.log(p_1)) @ r + np.add.outer(log_rest, np.log(p_0)) @ (1 - r)
    inside = log_beta(nu_0, chi_0) + complete - log_q
    return -float(np.trapezoid(np.exp(log_q) * inside, eta) + np.sum(entr(r) + entr(1 - r)))


def claimed_updates(nu: float, chi: float) -> tuple[Array, float, float]:
    r = expit(digamma(nu * chi) - digamma(nu * (1 - chi)) + np.log(p_1 / p_0))
    nu_N = nu_0 + len(x)
    return r, nu_N, (nu_0 * chi_0 + r.sum()) / nu_N


nu_N, chi_N = nu_0, chi_0
for _ in range(100):
    r, nu_N, chi_N = claimed_updates(nu_N, chi_N)
best = minimize(minus_bound, np.r_[2.0, np.zeros(5)], jac="3-point", tol=1e-8).x

agree("$r_n$", r, expit(best[2:]), "numerical optimisation", rtol=1e-4)
found = [np.exp(best[0]), expit(best[1])]
agree(r"$\nu_N,\ \chi_N$", [nu_N, chi_N], found, "numerical optimisation", rtol=1e-4)

E_eta = np.trapezoid(eta * np.exp(log_beta(nu_N, chi_N)), eta)
printed = p_1 * expit(-E_eta) * np.exp(E_eta)
disagree("(10.116) without its denominator", printed, expit(best[2:]), "numerical optimisation")
plugged = expit(logit(chi_N) + np.log(p_1 / p_0))
disagree(r"a slip: plugging in $\E[\pi]$", plugged, expit(best[2:]), "numerical optimisation")
