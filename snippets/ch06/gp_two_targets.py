"""Prediction is a slice through the joint Gaussian of two targets."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, RED, figure
from prml.gaussian import conditional, ellipse, normal

C = np.array([[1.25, 0.8], [0.8, 1.25]])
m, S = conditional([0, 0], C, [0], [1.5])
t2 = np.linspace(-2.8, 3.5, 200)

fig, (joint, cut) = figure(1, 2, sharey=True, width_ratios=[2, 1])
for Delta in (1, 2):
    joint.plot(*ellipse([0, 0], C, Delta).T, color=GREY)
joint.axvline(1.5, color=RED)
joint.plot(1.5, m[0], "o", color=RED)
joint.set(xlabel="$t_1$", ylabel="$t_2$")
cut.plot(normal(t2, 0, C[1, 1]), t2, "--", color=BLUE, label="$p(t_2)$")
cut.plot(normal(t2, m[0], S[0, 0]), t2, color=RED, label=r"$p(t_2\mid t_1)$")
cut.set(xlabel="density")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
