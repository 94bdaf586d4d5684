"""The slope-matched probit function against the sigmoid: their difference, and their tails."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit, ndtr

from labkit import BLUE, INK, RED, figure

a = np.linspace(-8, 8, 400)
probit = ndtr(np.sqrt(np.pi / 8) * a)

fig, (left, right) = figure(1, 2, height=2.8)
left.plot(a, probit - expit(a), color=INK)
left.set(xlabel="$a$", title=r"$\Phi(\lambda a)-\sigma(a)$", yticks=[-0.02, 0, 0.02])
right.semilogy(a, expit(a), "--", color=BLUE, label=r"$\sigma(a)$")
right.semilogy(a, probit, color=RED, label=r"$\Phi(\lambda a)$")
right.set(xlabel="$a$")
right.legend(loc="lower right")
plt.show()
