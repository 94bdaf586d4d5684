"""What the outputs of a fitted mixture density network do along the input axis."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, GREY, ORANGE, figure
from prml.density_network import fit, folded_curve

rng = np.random.default_rng(0)
X, T = folded_curve(300, rng)
x = np.linspace(0, 1, 200)
p = fit(X, T, M=5, K=3, rng=rng).at(x[:, None])
fig, (left, right) = figure(1, 2)
right.plot(X, T, ".", color=GREY, markersize=2)
for k, (colour, style) in enumerate([(BLUE, "-"), (ORANGE, "--"), (GREEN, "-.")]):
    pi, mu, sigma = np.exp(p.log_pi[:, k]), p.mu[:, k, 0], np.exp(p.log_sigma[:, k])
    left.plot(x, pi, style, color=colour, label=f"$k={k + 1}$")
    right.plot(x, mu, style, color=colour)
    right.fill_between(x, mu - sigma, mu + sigma, where=pi > 0.05, color=colour, alpha=0.3)
left.set(xlabel="$x$", title=r"$\pi_k(x)$")
right.set(xlabel="$x$", title=r"$\mu_k(x)\pm\sigma_k(x)$", xlim=(0, 1), ylim=(-0.1, 1.1))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
