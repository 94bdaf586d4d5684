"""The entropy gained by mixing two copies of a Gaussian, against the distance between them."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats
from scipy.special import entr

from labkit import GREY, RED, figure

z, distances = np.linspace(-12, 12, 600), np.linspace(0, 8, 81)
first, second = (stats.norm.pdf(z, side * distances[:, None] / 2) for side in (-1, 1))
gain = np.trapezoid(entr((first + second) / 2) - entr(first), z)

fig, ax = figure(height=2.6)
ax.axhline(np.log(2), ls="--", color=GREY)
ax.text(0.1, np.log(2) - 0.02, r"$\ln 2$", va="top")
ax.plot(distances, gain, color=RED)
ax.set(xlabel="distance, in standard deviations", xlim=(0, 8), ylim=(0, 0.75))
ax.set(ylabel=r"$\mathcal{L}(\bar q)-\mathcal{L}(q)$")
plt.show()
