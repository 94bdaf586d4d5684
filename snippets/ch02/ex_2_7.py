"""Exercise 2.7: the posterior mean lies between the prior mean and the ML estimate."""

from scipy.optimize import minimize_scalar
from scipy.stats import beta, binom

from labkit import agree, at_most, integral

a, b, m, l = 1.7, 4.6, 8, 3


def claimed_ml() -> float:
    return m / (m + l)


def claimed_weight() -> float:
    return (a + b) / (a + b + m + l)


def claimed_posterior_mean() -> float:
    lam = claimed_weight()
    return lam * a / (a + b) + (1 - lam) * claimed_ml()


def likelihood(mu: float) -> float:
    return float(binom.pmf(m, m + l, mu))  # (2.9)


def joint(mu: float) -> float:
    return likelihood(mu) * float(beta.pdf(mu, a, b))


prior_mean = integral(lambda mu: mu * beta.pdf(mu, a, b), 0, 1)
mean = integral(lambda mu: mu * joint(mu), 0, 1) / integral(joint, 0, 1)
ml = minimize_scalar(lambda mu: -likelihood(mu), bounds=(0, 1), options={"xatol": 1e-10}).x

agree(r"$\mu_\mathrm{ML}$", claimed_ml(), ml, "numerical optimisation")
agree(r"$\mathbb{E}[\mu|m,l]$", claimed_posterior_mean(), mean, "quadrature")
agree(r"$\lambda$", claimed_weight(), (ml - mean) / (ml - prior_mean), "quadrature")
at_most(r"$\mathbb{E}[\mu]\le\mathbb{E}[\mu|m,l]$", prior_mean, mean, "quadrature")
at_most(r"$\mathbb{E}[\mu|m,l]\le\mu_\mathrm{ML}$", mean, ml, "quadrature")
