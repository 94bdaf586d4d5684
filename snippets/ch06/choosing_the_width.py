"""Training error and leave-one-out error of the Nadaraya-Watson model, against its width."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from labkit.data import noisy_sine
from prml.kernel_regression import nadaraya_watson

x, t = noisy_sine(20, np.random.default_rng(11))
X, widths = x[:, None], np.geomspace(0.01, 0.5, 41)


def left_out(n: int, sigma: float) -> float:
    return float(nadaraya_watson(X[[n]], np.delete(X, n, axis=0), np.delete(t, n), sigma)[0][0])


fitted = np.array([nadaraya_watson(X, X, t, sigma)[0] for sigma in widths])
held_out = np.array([[left_out(n, sigma) for n in range(len(t))] for sigma in widths])
training, validation = (np.sqrt(np.mean((y - t) ** 2, axis=1)) for y in (fitted, held_out))

fig, ax = figure()
ax.semilogx(widths, training, "--", color=BLUE, label="training")
ax.semilogx(widths, validation, color=RED, label="leave-one-out")
ax.plot(widths[validation.argmin()], validation.min(), "o", color=RED)
ax.set(xlabel=r"$\sigma$", ylabel=r"$E_\mathrm{RMS}$")
ax.set_xticks([0.01, 0.03, 0.1, 0.3], ["0.01", "0.03", "0.1", "0.3"])
fig.legend(loc="outside upper center", ncols=2)
plt.show()
