"""E[alpha] and the lower bound, sweep by sweep, from a weak and a strong first guess."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from labkit.data import noisy_sine
from prml import variational_regression as vr
from prml.basis import gaussian
from prml.gaussian_priors import Gamma

x, t = noisy_sine(25, np.random.default_rng(3))
model = vr.Model(gaussian(x, np.linspace(0, 1, 9), 0.1), t, Gamma(0.01, 0.01), 1 / 0.3**2)
best = vr.fit(model)

fig, (left, right) = figure(1, 2, height=2.7)
left.axhline(vr.mean(best.q.alpha), color=GREY, ls=":", lw=1)
right.axhline(best.bounds[-1], color=GREY, ls=":", lw=1)
for start, colour, style in [(0.01, BLUE, "o-"), (500, RED, "s--")]:
    path = [vr.initial_factors(model, start)]
    for _ in range(10):
        path.append(vr.update_weights(model, vr.update_alpha(model, path[-1])))
    left.plot([vr.mean(q.alpha) for q in path], style, color=colour, ms=4, lw=1.3)
    right.plot([vr.lower_bound(model, q) for q in path], style, color=colour, ms=4, lw=1.3)
left.set(xlabel="sweeps", ylabel=r"$\mathbb{E}[\alpha]$", yscale="log", xticks=[0, 5, 10])
right.set(xlabel="sweeps", ylabel=r"$\mathcal{L}$", xticks=[0, 5, 10])
plt.show()
