"""How EP and variational Bayes approach the exact mean and evidence, sweep by sweep."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, ORANGE, RED, at_most, figure
from prml.clutter import Clutter, fit_ep, fit_laplace, fit_variational, quadrature

model = Clutter()
X = model.sample([2], 20, np.random.default_rng(2))
exact, laplace = quadrature(model, X), fit_laplace(model, X)
updates = fit_variational(model, X, ([0], 1), sweeps=12)

fig, (left, right) = figure(1, 2)
for history, style, colour, name in [
    (fit_ep(model, X).history, "o-", RED, "EP"),
    (updates[1::2], "^:", ORANGE, "VB"),
]:
    sweep = np.arange(len(history)) + 1
    left.semilogy(sweep, [abs(q.m - exact.m) for q in history], style, color=colour, label=name)
    right.semilogy(sweep, [abs(q.log_Z - exact.log_Z) for q in history], style, color=colour)
left.axhline(abs(laplace.m - exact.m)[0], ls="--", color=BLUE, label="Laplace")
right.axhline(abs(laplace.log_Z - exact.log_Z), ls="--", color=BLUE)
left.set(xlabel="sweep", ylabel="error", title=r"$\mathbb{E}[\theta]$", xticks=[1, 4, 8, 12])
right.set(xlabel="sweep", title=r"$\ln p(\mathcal{D})$", xticks=[1, 4, 8, 12])
fig.legend(loc="outside upper center", ncols=3)
plt.show()

bounds = [q.log_Z for q in updates]
at_most("no update lowers the bound", bounds[:-1], bounds[1:], "direct evaluation")
at_most(r"$\cL\le\ln p(\cD)$", bounds, exact.log_Z, "quadrature")
