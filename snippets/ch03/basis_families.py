"""Three families of basis functions, with one member of each picked out."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, RED, figure
from prml.basis import gaussian, polynomial, sigmoidal

x, mu = np.linspace(-1, 1, 300), np.linspace(-0.9, 0.9, 7)
families = {
    "powers": polynomial(x, 7)[:, 1:],
    "Gaussians": gaussian(x, mu, 0.15, bias=False),
    "sigmoids": sigmoidal(x, mu, 0.07, bias=False),
}

fig, axes = figure(3, 1, height=4.6, sharex=True)
for ax, (name, Phi) in zip(axes, families.items(), strict=True):
    ax.plot(x, Phi, color=BLUE, linewidth=0.9, alpha=0.7)
    ax.plot(x, Phi[:, 2], color=RED, linewidth=2.6)
    ax.set(title=name, ylabel=r"$\phi_j(x)$")
axes[-1].set(xlabel="$x$", xticks=[-1, -0.5, 0, 0.5, 1])
plt.show()
