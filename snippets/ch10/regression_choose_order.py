"""The lower bound and the exact log evidence of polynomials fitted to ten points from a cubic."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import logsumexp

from labkit import BLUE, RED, figure
from prml import variational_regression as vr
from prml.basis import polynomial
from prml.evidence import log_evidence
from prml.gaussian_priors import Gamma, log_gamma_density

x = np.linspace(-2, 2, 10)
t = 0.5 - x + 0.4 * x**2 + 0.6 * x**3 + np.random.default_rng(1).normal(0, 0.3, 10)
prior, beta = Gamma(0.01, 0.01), 1 / 0.3**2
u, step = np.linspace(-14, 8, 111, retstep=True)  # ln alpha

orders, bounds, exact = range(10), [], []
for order in orders:
    Phi = polynomial(x, order)
    bounds.append(vr.fit(vr.Model(Phi, t, prior, beta)).bounds[-1])
    likelihood = np.array([log_evidence(Phi, t, alpha, beta) for alpha in np.exp(u)])
    exact.append(logsumexp(likelihood + log_gamma_density(np.exp(u), *prior) + u) + np.log(step))

fig, (left, right) = figure(1, 2, height=2.8)
left.plot(orders, bounds, "o-", color=RED, ms=4)
left.set(xlabel="order", ylabel=r"$\mathcal{L}$", xticks=[0, 3, 6, 9])
right.bar(orders, np.subtract(exact, bounds), color=BLUE)
right.set(xlabel="order", ylabel=r"$\ln p(\mathsf{t})-\mathcal{L}$", xticks=[0, 3, 6, 9])
plt.show()
