"""Training and test error as the order of the polynomial grows."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.regression import least_squares, rms_error

rng = np.random.default_rng(11)
x, t = noisy_sine(10, rng)
x_test, t_test = noisy_sine(1000, rng)

orders = range(10)
fits = {M: least_squares(polynomial(x, M), t) for M in orders}
training = [rms_error(polynomial(x, M) @ w, t) for M, w in fits.items()]
test = [rms_error(polynomial(x_test, M) @ w, t_test) for M, w in fits.items()]

fig, ax = figure()
ax.plot(orders, training, "o-", color=BLUE, label="training")
ax.plot(orders, test, "s-", color=RED, label="test")
ax.axhline(0.3, linestyle=":", color=GREY, label="noise")
ax.set(xlabel="$M$", ylabel=r"$E_\mathrm{RMS}$", xticks=orders, ylim=(-0.03, 1))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
