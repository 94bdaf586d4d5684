"""Exercise 3.5: which budgets a penalty can produce, for one weight and E_D = (w - 1)^2 / 2."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure

w, lam = np.linspace(0, 1, 2001), np.linspace(0, 3, 601)

fig, ax = figure(height=3.0)
for q, name, style, colour in [(2, "2", ":", GREEN), (1, "1", "--", BLUE), (0.5, "1/2", "-", RED)]:
    eta = w[((w - 1) ** 2 / 2 + lam[:, None] / 2 * w**q).argmin(axis=1)] ** q
    eta[1:][np.diff(eta) < -0.2] = np.nan  # leave a jump undrawn
    ax.plot(lam, eta, style, color=colour, label=f"$q={name}$")
ax.set(xlabel=r"$\lambda$", ylabel=r"$\eta$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
