"""Training and validation errors of an unregularised network, iteration by iteration."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from labkit.data import noisy_sine
from prml.network import Network
from prml.network_regularisers import early_stopping

rng = np.random.default_rng(3)
sets = [(4 * x[:, None] - 2, t[:, None]) for x, t in (noisy_sine(N, rng) for N in (15, 100))]
net = Network(1, 20, 1)
_, errors = early_stopping(net, net.initial(rng), sets[0], sets[1], steps=1000)
rms = np.sqrt(2 * errors[1:] / [15, 100])
steps, best = np.arange(1, len(errors)), int(errors[:, 1].argmin())

fig, ax = figure()
ax.semilogx(steps, rms[:, 0], color=BLUE, label="training")
ax.semilogx(steps, rms[:, 1], "--", color=RED, label="validation")
ax.axvline(best, color=GREY, linestyle=":")
ax.set(xlabel="iteration", ylabel=r"$E_\mathrm{RMS}$", ylim=(0, 0.9))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
