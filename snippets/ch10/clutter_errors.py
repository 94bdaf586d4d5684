"""Errors of each method against quadrature, over forty data sets of twenty points."""

import numpy as np

from labkit import table
from prml.clutter import Clutter, fit_ep, fit_laplace, fit_variational, quadrature

model = Clutter()
errors, converged = [], []
for seed in range(40):
    X = model.sample([2], 20, np.random.default_rng(seed))
    exact, ep = quadrature(model, X), fit_ep(model, X, sweeps=40)
    fits = [ep.q, fit_laplace(model, X), fit_variational(model, X, sweeps=25)[-1], ep.history[0]]
    errors.append([(q.m[0] - exact.m[0], q.v - exact.v, q.log_Z - exact.log_Z) for q in fits])
    converged.append(ep.converged)

medians = np.median(np.abs(errors), axis=0)
table(
    ["", "mean", "variance", r"$\ln p(\mathcal{D})$"],
    [(name, *row) for name, row in zip(["EP", "Laplace", "VB", "ADF"], medians, strict=True)],
    style=".4f",
)
