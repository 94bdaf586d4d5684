"""Three scores for the width of a kernel: on the training set, left out, and on new data."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREEN, RED, figure
from prml.arrays import Array
from prml.nonparametric import leave_one_out_score, log_kernel_density

rng = np.random.default_rng(3)


def sample(N: int) -> Array:
    x = np.where(rng.random(N) < 0.4, rng.normal(0.27, 0.06, N), rng.normal(0.68, 0.1, N))
    return x[:, None]


X, X_test = sample(60), sample(4000)
widths = np.geomspace(0.002, 0.4, 45)
training = [log_kernel_density(X, X, h).mean() for h in widths]
left_out = [leave_one_out_score(X, h) for h in widths]
test = [log_kernel_density(X, X_test, h).mean() for h in widths]

fig, ax = figure()
ax.semilogx(widths, training, ":", color=BLUE, label="training")
ax.semilogx(widths, left_out, color=RED, label="left out")
ax.semilogx(widths, test, "--", color=GREEN, label="test")
ax.plot(widths[np.argmax(left_out)], max(left_out), "o", color=RED)
ax.set(xlabel="$h$", ylabel="mean log density", ylim=(-0.6, 1.7))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
