"""The posterior mean of every weight, as alpha falls and gamma rises from 0 to M."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.evidence import effective_parameters, maximise_evidence
from prml.regression import least_squares

x, t = noisy_sine(25, np.random.default_rng(3))
Phi = gaussian(x, np.linspace(0, 1, 9), 0.1)
best = maximise_evidence(Phi, t)
alphas = np.geomspace(1e5, 1e-5, 200)
gamma = [effective_parameters(Phi, alpha, best.beta) for alpha in alphas]
m = np.array([least_squares(Phi, t, alpha / best.beta) for alpha in alphas])

fig, ax = figure()
ax.plot(gamma, m[:, 1:], color=BLUE, lw=1.1)
ax.plot(gamma, m[:, 0], "--", color=RED, label="bias")
ax.axvline(best.gamma, ls=":", color=GREY, label="peak of the evidence")
ax.set(xlabel=r"$\gamma$", ylabel="weights", xlim=(0, 10), ylim=(-2, 2))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
