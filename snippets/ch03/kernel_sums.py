"""The sum (3.64) of the equivalent kernel's weights, as the prior grows stronger."""

import numpy as np

from labkit import table
from prml.basis import gaussian
from prml.bayes_regression import equivalent_kernel, isotropic_prior, posterior

beta, centres = 1 / 0.3**2, np.linspace(0, 1, 9)
Phi = gaussian(np.linspace(0, 1, 25), centres, 0.1)
queries = gaussian([0.5, 1.0, 1.5], centres, 0.1)

rows = []
for alpha in (1e-6, 2.0, 200.0):
    weights = posterior(isotropic_prior(10, alpha), Phi, np.zeros(25), beta)
    rows.append([f"{alpha:g}", *equivalent_kernel(weights, queries, Phi, beta).sum(axis=1)])
table([r"$\alpha$", "$x=0.5$", "$x=1$", "$x=1.5$"], rows, style=".3f")
