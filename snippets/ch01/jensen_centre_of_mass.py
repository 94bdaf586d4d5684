"""Three weights on a convex curve: their centre of mass lies above the curve."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, INK, RED, figure

x, lam = np.array([0.25, 1.0, 4.0]), np.array([0.4, 0.3, 0.3])
grid = np.linspace(0.17, 4.4, 200)
mean, mean_of_f = lam @ x, lam @ -np.log(x)

fig, ax = figure()
ax.fill(x, -np.log(x), color=BLUE, alpha=0.15, lw=0)
ax.plot(grid, -np.log(grid), color=BLUE, label=r"$f(x)=-\ln x$")
ax.plot(x, -np.log(x), "o", color=BLUE)
for x_i, lam_i in zip(x, lam, strict=True):
    ax.annotate(f"${lam_i}$", (x_i, -np.log(x_i)), (-22, -13), textcoords="offset points")
ax.plot([mean, mean], [-np.log(mean), mean_of_f], ":", color=INK)
ax.plot(mean, mean_of_f, "^", color=RED, ms=8, label=r"$\mathbb{E}[f(x)]$")
ax.plot(mean, -np.log(mean), "s", color=GREEN, ms=7, label=r"$f(\mathbb{E}[x])$")
ax.set(xlabel="$x$", xlim=(-0.3, 4.5), ylim=(-1.9, 1.9))
ax.legend(loc="upper right")
plt.show()
