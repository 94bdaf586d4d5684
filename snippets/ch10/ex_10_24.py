"""Exercise 10.24: what the prior does to the singularities of a Gaussian mixture."""

import numpy as np
from scipy import stats
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from labkit import agree, at_most, exceeds, random_covariance
from prml.arrays import Array
from prml.gaussian import log_gaussian
from prml.variational_mixture import Prior, bound_after_m_step, update_parameters

rng = np.random.default_rng(1024)
N, K, D = 7, 2, 3
X = rng.normal(size=(N, D)) + np.where(np.arange(N) < 3, 2.0, -1.0)[:, None]
prior = Prior(1.6, 0.7, np.array([0.3, -0.4, 0.2]), random_covariance(D, rng), 4.4)
pi, mu = np.array([0.35, 0.65]), np.array([X[0], X.mean(axis=0)])
broad = random_covariance(D, rng) / 3


def log_terms(X: Array, pi: Array, mu: Array, Lambda: Array) -> Array:
    log_N = [log_gaussian(X, m, np.linalg.inv(L)) for m, L in zip(mu, Lambda, strict=True)]
    return np.asarray(np.log(pi) + np.column_stack(log_N))


def log_joint(pi: Array, mu: Array, Lambda: Array, prior: Prior = prior, X: Array = X) -> float:
    """ln p(X, pi, mu, Lambda), from library densities."""
    total = logsumexp(log_terms(X, pi, mu, Lambda), axis=1).sum()
    total += stats.dirichlet.logpdf(pi, np.full(K, prior.alpha_0))
    for m, L in zip(mu, Lambda, strict=True):
        total += log_gaussian([m], prior.m_0, np.linalg.inv(prior.beta_0 * L))[0]
        total += stats.wishart.logpdf(L, prior.nu_0, prior.W_0)
    return float(total)


def claimed_path(lam: float) -> float:
    """The log posterior at Lambda_1 = lam I, for large lam and up to a constant."""
    A = np.trace(np.linalg.inv(prior.W_0)) + prior.beta_0 * np.sum((X[0] - prior.m_0) ** 2)
    return float(D * (prior.nu_0 - D + 1) / 2 * np.log(lam) - A / 2 * lam)


def claimed_ceiling(pi: Array, Lambda: Array, prior: Prior) -> float:
    """The upper bound, up to a constant."""
    lam, c = np.linalg.eigvalsh(Lambda), np.linalg.eigvalsh(np.linalg.inv(prior.W_0)).min()
    each = (prior.nu_0 - D) / 2 * np.log(lam) - c / 2 * lam
    weights = (prior.alpha_0 - 1) * np.log(pi).sum()
    return float(N / 2 * np.log(lam).sum(axis=1).max() + each.sum() + weights)


def claimed_covariances(r: Array) -> Array:
    q = update_parameters(X, r, prior)  # for (10.62) and (10.63)
    return np.asarray(np.linalg.inv(q.W) / (q.nu - D)[:, None, None])


def claimed_floor() -> Array:
    return np.asarray(np.linalg.inv(prior.W_0) / (prior.nu_0 + N - D))


def claimed_log_mass(W_0: Array) -> float:
    """ln of the mass of a spike on a point at m_0, up to a constant."""
    return float(np.log(np.linalg.det(W_0)) / 2)


def along(lam: float, prior: Prior = prior) -> float:
    return log_joint(pi, mu, np.array([lam * np.eye(D), broad]), prior)


def unpack(u: Array) -> tuple[Array, Array, Array]:
    root = np.zeros((K, D, D))
    root[:, *np.tril_indices(D)] = u[K + K * D :].reshape(K, -1)
    return softmax(u[:K]), u[K : K + K * D].reshape(K, D), root @ root.mT


def loss(u: Array) -> float:
    return -log_joint(*unpack(u))


fall = claimed_path(9000) - claimed_path(3000)
agree("fall along the collapse", fall, along(9000) - along(3000), "direct evaluation", rtol=1e-8)

# The ceiling is touched when every point and mean is at m_0, the precisions are equal and W_0 is
# isotropic. One such case fixes its constant, and another tests its shape.
round_prior = prior._replace(W_0=1.9 * np.eye(D))
at_m_0, touching = np.tile(prior.m_0, (N, 1)), []
for p, L in [(pi, np.array([broad] * K)), (np.array([0.9, 0.1]), np.array([7 * prior.W_0] * K))]:
    exact = log_joint(p, at_m_0[:K], L, round_prior, at_m_0)
    touching.append((claimed_ceiling(p, L, round_prior), exact))
rise = np.diff(touching, axis=0)[0]
agree("the ceiling where it touches", rise[0], rise[1], "direct evaluation")
# For the full W_0, the constant differs by the Wisharts' normalisers.
constant = touching[0][1] - touching[0][0]
constant -= K * prior.nu_0 / 2 * np.log(np.linalg.det(prior.W_0) / np.linalg.det(round_prior.W_0))
values, ceilings = [], []
for _ in range(40):
    p, centres = rng.dirichlet([1, 1]), X[rng.choice(N, K)]
    L = np.array([10 ** rng.uniform(-2, 3) * random_covariance(D, rng) for _ in range(K)])
    values.append(log_joint(p, centres, L))
    ceilings.append(claimed_ceiling(p, L, prior) + constant)
at_most("the ceiling elsewhere", values, ceilings, "direct evaluation")

start = np.concatenate([np.zeros(K), mu.ravel(), np.tile(np.eye(D)[np.tril_indices(D)], K)])
best = unpack(minimize(loss, start, tol=1e-4).x)
r, found = softmax(log_terms(X, *best), axis=1), np.linalg.inv(best[2])
route = "numerical optimisation"
agree("covariances at the maximum", claimed_covariances(r), found, route, rtol=5e-3)
at_most("the floor under them", 0, np.linalg.eigvalsh(found - claimed_floor()), route)
alone = update_parameters(at_m_0, np.ones((N, 1)), prior)
# The Gaussian's |Lambda|^(1/2) adds one degree of freedom.
mode = np.asarray(stats.wishart.mode(alone.nu[0] + 1, alone.W[0]), dtype=float)
agree(r"the floor, with all points at $\vm_0$", claimed_floor(), np.linalg.inv(mode), "SciPy")

vague = prior._replace(W_0=300 * broad)
before, after = (bound_after_m_step([h.m_0], [[1]], h) for h in (prior, vague))  # ln p(x_1)
growth = claimed_log_mass(vague.W_0) - claimed_log_mass(prior.W_0)
agree(r"growth of the mass at $\vm_0$", growth, after - before, "direct evaluation")

# Under these priors, a useless setting beats the one just found.
sparse, flat = prior._replace(alpha_0=0.5), prior._replace(nu_0=D - 0.5)
emptied = log_joint(np.array([1e-100, 1]), best[1], best[2], sparse)
route = "direct evaluation"
exceeds(r"$\alpha_0<1,\ \pi_1\to0$", emptied, log_joint(*best, sparse), route)
exceeds(r"$\nu_0<D,\ \mLambda_1\to\vzero$", along(1e-60, flat), log_joint(*best, flat), route)
