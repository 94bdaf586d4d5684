"""Two routes to the peak of the evidence: EM, and the re-estimation of Section 3.5."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, RED, figure
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.em_regression import em
from prml.evidence import maximise_evidence

x, t = noisy_sine(25, np.random.default_rng(4))
Phi = gaussian(x, np.linspace(0, 1, 24), 0.1)
start = (200.0, 1.0)
fit, direct = em(Phi, t, *start), maximise_evidence(Phi, t, start)

ln_alpha, ln_beta = np.meshgrid(np.linspace(0.5, 6, 80), np.linspace(-0.4, 3.3, 80))
# Along the singular directions of Phi, the targets are independent Gaussians.
U, s, _ = np.linalg.svd(Phi)
variance = np.exp(-ln_beta)[..., None] + np.exp(-ln_alpha)[..., None] * s**2
surface = -np.sum(np.log(2 * np.pi * variance) + (t @ U) ** 2 / variance, axis=2) / 2

fig, ax = figure(height=3.3)
levels = direct.log_evidence - np.array([16, 8, 4, 2, 1, 0.5])
ax.contour(ln_alpha, ln_beta, surface, levels, colors=GREY, linestyles="-", linewidths=0.7)
ax.plot(np.log(fit.alpha), np.log(fit.beta), "o-", color=BLUE, lw=1, markersize=3.5, label="EM")
ax.plot(*np.log(direct.path).T, "s--", color=RED, lw=1, label="direct updates")
ax.plot(np.log(direct.alpha), np.log(direct.beta), "*", color=INK, markersize=11, label="peak")
ax.set(xlabel=r"$\ln\alpha$", ylabel=r"$\ln\beta$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
