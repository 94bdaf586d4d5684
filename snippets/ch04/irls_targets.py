"""Each step of IRLS fits a straight line to effective targets, with weights."""

import numpy as np
from scipy.special import expit

from labkit import BLUE, GREY, INK, RED, figure, slider
from prml.basis import polynomial
from prml.logistic import irls_step

x = np.array([-3.0, -2.5, -1.9, -1.4, -0.8, -0.4, 0.1, 0.5, 1.0, 1.5, 2.2, 2.9])
t = np.array([0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1])
Phi = polynomial(x, 1)
grid = polynomial(np.linspace(-3.2, 3.2, 200), 1)

path = [np.zeros(2)]
for _ in range(7):
    path.append(irls_step(path[-1], Phi, t))


def draw(step: int) -> None:
    old, new = path[step - 1], path[step]
    y = expit(Phi @ old)
    R = y * (1 - y)  # (4.98)
    z = Phi @ old - (y - t) / R  # (4.100)
    fig, (top, bottom) = figure(2, 1, height=4.4, sharex=True, height_ratios=[3, 2])
    for w, dashes, colour, name in [(old, "--", GREY, "before"), (new, "-", INK, "after")]:
        top.plot(grid[:, 1], grid @ w, dashes, color=colour, label=name)
        bottom.plot(grid[:, 1], expit(grid @ w), dashes, color=colour)
    for target, colour, marker in [(1, RED, "o"), (0, BLUE, "s")]:
        own = t == target
        top.scatter(x[own], z[own], 5 + 400 * R[own], color=colour, marker=marker, zorder=3)
        bottom.plot(x[own], t[own], marker, color=colour, label=f"$t={target}$")
    top.set(ylabel="$a,\\ z_n$", ylim=(-10, 10))
    bottom.set(xlabel="$x$", ylabel="$y,\\ t_n$", ylim=(-0.1, 1.1))
    fig.legend(loc="outside upper center", ncols=4)


slider(draw, range(1, 8), "step", start=2)
