"""The classifier's model, run forwards: a latent function, its sigmoid, and labels."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, GREY, RED, figure
from prml.gaussian_process import sample_prior, standard_kernel

rng = np.random.default_rng(4)
x = np.linspace(-1, 1, 241)
a = sample_prior(standard_kernel([9, 9, 0, 0]), x[:, None], 1, rng)[0]
t = rng.random(len(x[::4])) < expit(a[::4])  # (6.73)

fig, (top, bottom) = figure(2, 1, height=3.8, sharex=True)
top.axhline(0, color=GREY, linewidth=0.6)
top.plot(x, a, color=RED)
top.set(ylabel="$a(x)$")
bottom.plot(x, expit(a), color=RED)
bottom.plot(x[::4], t, "o", color=BLUE, markersize=3)
bottom.set(xlabel="$x$", ylabel=r"$\sigma(a),\ t$", xticks=[-1, 0, 1])
plt.show()
