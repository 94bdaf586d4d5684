"""Log odds between two classes, for two exponential families and for Student's t."""

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from labkit import BLUE, GREEN, GREY, RED, figure

x, counts = np.linspace(0, 14, 200), np.arange(15)
waiting = stats.expon.logpdf(x, scale=5) - stats.expon.logpdf(x, scale=2)
counting = stats.poisson.logpmf(counts, 5) - stats.poisson.logpmf(counts, 2)
heavy = stats.t.logpdf(x, 3, loc=5) - stats.t.logpdf(x, 3, loc=2)

fig, ax = figure()
ax.axhline(0, color=GREY, linewidth=0.8)
ax.plot(counts, counting, "o", color=BLUE, label="Poisson")
ax.plot(x, waiting, color=GREEN, label="exponential")
ax.plot(x, heavy, "--", color=RED, label="Student's t")
ax.set(xlabel="$x$", ylabel="$a(x)$")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
