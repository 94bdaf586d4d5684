"""Three families of basis functions, and the kernel that each one defines."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml import basis

x, mu, fixed = np.linspace(-1, 1, 201), np.linspace(-1, 1, 11), 50  # x[fixed] = -0.5
families = {
    "powers": basis.polynomial(x, 10),
    "Gaussians": basis.gaussian(x, mu, 0.2, bias=False),
    "sigmoids": basis.sigmoidal(x, mu, 0.1, bias=False),
}
fig, axes = figure(3, 2, height=4.8, sharex=True)
for (left, right), (name, Phi) in zip(axes, families.items(), strict=True):
    left.plot(x, Phi, color=BLUE, lw=0.8)
    left.set(ylabel=name)
    right.plot(x, Phi @ Phi[fixed], color=RED)  # (6.10)
    right.axvline(x[fixed], ls=":", color=GREY)
axes[0, 0].set(title=r"$\phi_i(x)$")
axes[0, 1].set(title="$k(x, -0.5)$")
for ax in axes[-1]:
    ax.set(xlabel="$x$")
plt.show()
