"""The entropy of a narrow Gaussian that is recorded in bins of width Delta."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import ndtr

from labkit import BLUE, GREEN, RED, figure
from prml.information import entropy, gaussian_entropy

sigma = 0.1
widths = 2.0 ** -np.arange(10)


def binned_entropy(Delta: float) -> float:
    edges = np.arange(-2, 2 + Delta, Delta) - Delta / 2  # one bin is centred on the mean
    return entropy(np.diff(ndtr(edges / sigma)))


H = np.array([binned_entropy(Delta) for Delta in widths])
fig, ax = figure()
ax.semilogx(widths, H, "o-", color=BLUE, label=r"$\mathrm{H}_\Delta$")
ax.semilogx(widths, H + np.log(widths), "s", color=RED, label=r"$\mathrm{H}_\Delta+\ln\Delta$")
ax.axhline(gaussian_entropy(sigma**2), ls="--", color=GREEN, label=r"$\mathrm{H}[x]$", zorder=1)
ax.set(xlabel=r"$\Delta$", ylabel="nats", yticks=range(-1, 6))
ax.invert_xaxis()
ax.legend(loc="upper left")
plt.show()
