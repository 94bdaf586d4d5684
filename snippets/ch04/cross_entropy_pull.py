"""Cross-entropy and squared error at one point with t = 1, and the slope of each."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, RED, figure

a = np.linspace(-6, 6, 300)
y = expit(a)

fig, (left, right) = figure(1, 2, height=2.8)
left.plot(a, -np.log(y), color=RED, label=r"$-\ln y$")
left.plot(a, (y - 1) ** 2 / 2, "--", color=BLUE, label="$(y-1)^2/2$")
left.set(xlabel="$a$", ylabel="$E_n$", ylim=(-0.1, 3))
right.plot(a, y - 1, color=RED)
right.plot(a, (y - 1) * y * (1 - y), "--", color=BLUE)
right.set(xlabel="$a$", ylabel=r"$\mathrm{d}E_n/\mathrm{d}a$")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
