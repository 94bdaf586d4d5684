"""The log evidence of polynomials on the ten points of Section 1.1, and its fit term."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREY, RED, figure
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.evidence import log_evidence
from prml.regression import least_squares

x, t = noisy_sine(10, np.random.default_rng(11))
alpha, beta, orders = 5e-3, 1 / 0.3**2, range(10)

designs = [polynomial(x, order) for order in orders]
evidence = [log_evidence(Phi, t, alpha, beta) for Phi in designs]
means = np.array([Phi @ least_squares(Phi, t, alpha / beta) for Phi in designs])
fit = np.sum(norm.logpdf(t, means, 0.3), axis=1)

fig, ax = figure()
ax.vlines(orders, evidence, fit, color=GREY, lw=1)
ax.plot(orders, fit, "s--", color=BLUE, label="log likelihood")
ax.plot(orders, evidence, "o-", color=RED, label="log evidence")
ax.set(xlabel="order", xticks=orders)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
