"""How far the training log likelihood overstates the log likelihood of fresh targets."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import GREY, RED, figure
from prml.basis import polynomial
from prml.regression import least_squares

rng = np.random.default_rng(8)
N, sigma, repeats = 25, 0.3, 20_000
x = np.linspace(0, 1, N)
t, t_fresh = np.sin(2 * np.pi * x) + rng.normal(0, sigma, (2, repeats, N))

sizes, optimism = range(1, 11), []
for M in sizes:  # M counts coefficients, as in (1.73)
    Phi = polynomial(x, M - 1)
    # The fit is linear in the targets, so N fits to unit vectors serve all the data sets.
    y = t @ np.array([Phi @ least_squares(Phi, unit) for unit in np.eye(N)])
    gap = norm.logpdf(t, y, sigma) - norm.logpdf(t_fresh, y, sigma)
    optimism.append(gap.sum(axis=1).mean())

fig, ax = figure()
ax.plot(sizes, sizes, "--", color=GREY, label="AIC's correction")
ax.plot(sizes, optimism, "o", color=RED, label="measured")
ax.set(xlabel="number of parameters", ylabel="gap in log likelihood", xticks=sizes)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
