"""The log evidence as a function of one precision, on either side of q^2 = s."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure

log_alpha, s = np.linspace(-5, 6, 300), 1.0
alpha = np.exp(log_alpha)
fig, ax = figure()
for q2, colour, style in [(4.0, RED, "-"), (0.5, BLUE, "--")]:
    lam = (q2 / (alpha + s) - np.log1p(s / alpha)) / 2  # (7.97)
    ax.plot(log_alpha, lam, style, color=colour, label=f"$q_i^2={q2:g}$")
    if q2 > s:
        ax.plot(log_alpha[lam.argmax()], lam.max(), "o", color=colour)
ax.axhline(0, color=GREY, lw=0.8)
ax.set(xlabel=r"$\ln\alpha_i$", ylabel=r"$\lambda(\alpha_i)$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
