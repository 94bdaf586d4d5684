"""Re-estimation of alpha and beta from three poor starts, over contours of the log evidence."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, INK, RED, figure
from labkit.data import noisy_sine
from prml.basis import gaussian
from prml.evidence import log_evidence, maximise_evidence

x, t = noisy_sine(25, np.random.default_rng(3))
Phi = gaussian(x, np.linspace(0, 1, 9), 0.1)
best = maximise_evidence(Phi, t)

ln_alpha, ln_beta = np.linspace(-5, 7, 41), np.linspace(-1.5, 4.5, 35)
surface = [[log_evidence(Phi, t, np.exp(a), np.exp(b)) for a in ln_alpha] for b in ln_beta]

fig, ax = figure(height=3.4)
drop = best.log_evidence - np.array(surface)
lines = ax.contour(ln_alpha, ln_beta, drop, [1, 3, 10, 20, 40], colors=GREY, linewidths=0.9)
ax.clabel(lines, fontsize=10)
for start, colour, style in [((-4, -1), BLUE, "o-"), ((6, -1), RED, "s-"), ((-4, 4), GREEN, "^-")]:
    fit = maximise_evidence(Phi, t, (np.exp(start[0]), np.exp(start[1])))
    ax.plot(*np.log(fit.path).T, style, color=colour, lw=1.2)
ax.plot(np.log(best.alpha), np.log(best.beta), "*", color=INK, markersize=11)
ax.set(xlabel=r"$\ln\alpha$", ylabel=r"$\ln\beta$")
plt.show()
