"""Student's t and the Gaussian, on a linear and on a logarithmic scale."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.gaussian import normal
from prml.student import log_student

x = np.linspace(-6, 6, 300)

fig, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
for density, colour, style, label in [
    (np.exp(log_student(x, 0, 1, 1)), GREEN, ":", r"$\nu = 1$"),
    (np.exp(log_student(x, 0, 1, 4)), RED, "-", r"$\nu = 4$"),
    (normal(x, 0, 1), BLUE, "--", "Gaussian"),
]:
    top.plot(x, density, style, color=colour, label=label)
    bottom.semilogy(x, density, style, color=colour)
top.set(ylabel="density")
bottom.set(xlabel="$x$", ylabel="density")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
