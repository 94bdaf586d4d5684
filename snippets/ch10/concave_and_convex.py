"""The same function against x and against x squared, with its tangent in x squared."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import GREEN, RED, figure
from prml.local_bounds import log_sigmoid_lower

x, xi = np.linspace(-6, 6, 241), 2.5
f = -np.logaddexp(x / 2, -x / 2)
tangent = log_sigmoid_lower(x, xi) - x / 2
height = -np.logaddexp(xi / 2, -xi / 2)

_, (left, right) = figure(1, 2, height=2.8, sharey=True)
left.plot(x, f, color=GREEN)
left.plot(x, tangent, "--", color=RED)
left.plot([-xi, xi], [height, height], "o", color=RED)
left.set(xlabel="$x$", ylabel="$f$")
right.plot(x[120:] ** 2, f[120:], color=GREEN)
right.plot(x[120:] ** 2, tangent[120:], "--", color=RED)
right.plot(xi**2, height, "o", color=RED)
right.set(xlabel="$y=x^2$")
plt.show()
