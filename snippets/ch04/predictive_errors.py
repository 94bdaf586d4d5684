"""Four predictions from four separable points: where does the approximation lose accuracy?"""

import numpy as np
from scipy.special import expit, log_expit, softmax

from labkit import table
from prml.bayes_logistic import posterior, predictive
from prml.bayes_regression import isotropic_prior

Phi, t = np.array([[-2.0], [-1.0], [1.0], [2.0]]), np.array([0, 0, 1, 1])
new = np.array([[2.0]])

rows = []
for prior_sd in [1, 3, 10, 100]:
    q = posterior(isotropic_prior(1, prior_sd**-2), Phi, t)
    w = prior_sd * np.linspace(-8, 8, 20001)
    y = expit(w * new[0, 0])
    log_f = log_expit((2 * t - 1) * (w[:, None] @ Phi.T)).sum(axis=1) - (w / prior_sd) ** 2 / 2
    log_q = -q.precision[0, 0] * (w - q.m[0]) ** 2 / 2
    plug_in, closed_form = expit(new @ q.m)[0], predictive(q, new)[0]
    rows.append([prior_sd, plug_in, closed_form, y @ softmax(log_q), y @ softmax(log_f)])
table(["$s$", "MAP", r"$\kappa$", "$q$", "exact"], rows, style=".3f")
