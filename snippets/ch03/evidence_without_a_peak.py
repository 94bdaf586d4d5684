"""The evidence for a single weight, when the data supports it and when it does not."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import norm

from labkit import BLUE, GREY, RED, figure

ln_alpha = np.linspace(-4, 5, 181)

fig, ax = figure()
ax.axhline(0, color=GREY, lw=0.8)
for w_ML, colour, dashes in [(2.0, RED, "-"), (0.7, BLUE, "--")]:
    # With lambda = 1, the evidence depends on alpha only through N(w_ML | 0, 1 + 1/alpha).
    gain = norm.logpdf(w_ML, 0, np.sqrt(1 + np.exp(-ln_alpha))) - norm.logpdf(w_ML)
    ax.plot(ln_alpha, gain, dashes, color=colour, label=rf"$w_\mathrm{{ML}}={w_ML:g}$")
    if gain.max() > 0:
        ax.plot(ln_alpha[gain.argmax()], gain.max(), "o", color=colour)
ax.set(xlabel=r"$\ln\alpha$", ylabel="gain in log evidence")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
