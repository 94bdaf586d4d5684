"""The Laplace evidence as a regression evidence, and the misprint in (7.119)."""

import numpy as np
from scipy.special import expit
from scipy.stats import bernoulli, multivariate_normal, norm

from labkit import agree, disagree
from prml.rvm import classification_posterior

Phi = np.random.default_rng(119).normal(size=(7, 3))
t, alpha = np.array([1.0, 0, 0, 1, 1, 0, 1]), np.array([0.3, 2.2, 0.6])
model = classification_posterior(Phi, t, alpha)
a = Phi @ model.weights.m
y = expit(a)
B = y * (1 - y)
t_hat = a + (t - y) / B  # (7.117)
constant = np.sum(bernoulli.logpmf(t, y) - norm.logpdf(t_hat, a, B**-0.5))

corrected = multivariate_normal(cov=np.diag(1 / B) + Phi / alpha @ Phi.T).logpdf(t_hat)
printed = multivariate_normal(cov=np.diag(B) + Phi * alpha @ Phi.T).logpdf(t_hat)
agree("with the inverses", corrected + constant, model.log_evidence, "Laplace approximation")
disagree("without the inverses", printed + constant, model.log_evidence, "Laplace approximation")
