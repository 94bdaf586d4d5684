"""The weight that the E step gives to a component, against its count."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import digamma

from labkit import BLUE, GREY, RED, figure

alpha = np.linspace(0.01, 2.5, 200)
fig, ax = figure(height=2.9)
ax.plot(alpha, alpha, "--", color=BLUE, label=r"$\alpha_k$")
ax.plot(alpha, np.exp(digamma(alpha)), color=RED, label=r"$\exp\psi(\alpha_k)$")
ax.plot([0.5, 2.5], [0, 2], ":", color=GREY, label=r"$\alpha_k-1/2$")
ax.set(xlabel=r"$\alpha_k=\alpha_0+N_k$", ylabel="unnormalised weight", xlim=(0, 2.5))
ax.legend(loc="upper left")
plt.show()
