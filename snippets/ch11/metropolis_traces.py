"""Three Metropolis runs on N(0, 1), and how quickly each forgets."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, figure, table
from prml.mcmc import autocorrelation, effective_sample_size, metropolis

rng = np.random.default_rng(3)
fig, axes = figure(3, 2, height=4.4, sharex="col", sharey="col", width_ratios=[2, 1])
rows = []
for (left, right), rho in zip(axes, (0.2, 2.4, 40), strict=True):
    chain = metropolis(lambda z: -float(z @ z) / 2, [8.0], rho, 21000, rng)
    kept = chain.z[1001:, 0]
    left.plot(chain.z[:600, 0], color=BLUE, lw=0.8)
    left.set(title=rf"$\rho={rho}$", ylabel="$z$")
    right.axhline(0, color=GREY, lw=0.8)
    right.plot(autocorrelation(kept)[:151], color=BLUE)
    right.set(ylabel="$c_k$")
    rows.append([str(rho), f"{chain.accepted[1000:].mean():.0%}", effective_sample_size(kept)])
left.set_xlabel(r"$\tau$")
right.set_xlabel("$k$")
table([r"$\rho$", "accepted", "effective sample size"], rows, style=".0f")
plt.show()
