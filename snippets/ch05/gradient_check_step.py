"""How far finite differences fall from the backpropagated gradient."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.network import Network

rng, net = np.random.default_rng(4), Network(2, 4, 3)
w, X, T = rng.normal(size=net.W), rng.normal(size=(6, 2)), rng.normal(size=(6, 3))
E, exact = net.error(w, X, T)
steps, gaps = np.logspace(-13, -1, 25), []
for eps in steps:
    up = np.array([net.error(w + e, X, T)[0] for e in eps * np.eye(net.W)])
    down = np.array([net.error(w - e, X, T)[0] for e in eps * np.eye(net.W)])
    estimates = np.array([(up - E) / eps, (up - down) / (2 * eps)])  # (5.68), (5.69)
    gaps.append(np.linalg.norm(estimates - exact, axis=1) / np.linalg.norm(exact))

one_sided, central = np.transpose(gaps)
fig, ax = figure()
ax.loglog(steps, one_sided, "--", color=RED, label="one-sided")
ax.loglog(steps, central, color=BLUE, label="central")
ax.set(xlabel=r"$\epsilon$", ylabel="relative error")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
