"""The error signal at a sigmoid output whose target is 1, under two errors."""

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

from labkit import BLUE, RED, figure

a = np.linspace(-7, 7, 200)
y = expit(a)
fig, ax = figure()
ax.plot(a, 1 - y, color=BLUE, label="cross-entropy")
ax.plot(a, (1 - y) * y * (1 - y), "--", color=RED, label="sum of squares")
ax.set(xlabel="$a$", ylabel=r"$-\partial E_n/\partial a$")
ax.legend()
plt.show()
