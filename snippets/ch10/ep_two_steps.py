"""EP on a Gaussian prior cut by two steps, one update at a time."""

import numpy as np
from scipy.stats import norm, truncnorm

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from prml.arrays import Array
from prml.expectation_propagation import Factor, Moments, gaussian, refine

intervals = [(0.0, np.inf), (-np.inf, 1.5)]  # where f_1 and f_2 equal 1
theta = np.linspace(-1.5, 3, 451)


def tilt(m: Array, v: float) -> Moments:
    limits = (np.array(intervals[j]) - m) / np.sqrt(v)
    mean, variance = truncnorm.stats(*limits, loc=m[0], scale=np.sqrt(v))
    return Moments(np.log(np.diff(norm.cdf(limits))[0]), np.array([mean]), variance)


q, factors, frames = gaussian([0], 1), [Factor(0, np.zeros(1), 0)] * 2, []
for j in [0, 1, 0, 1, 0, 1]:
    cavity, new = q / factors[j], refine(q, factors[j], tilt)
    assert new is not None
    q, factors[j] = cavity * new, new
    frames.append((j, cavity, new))


def draw(update: int) -> None:
    j, cavity, new = frames[update - 1]
    f = (intervals[j][0] < theta) & (theta < intervals[j][1])
    context = np.exp(cavity.log(theta[:, None]) - cavity.moments().log_Z)
    fitted = np.exp(new.log(theta[:, None]))
    Z = np.exp((cavity * new).moments().log_Z - cavity.moments().log_Z)
    _, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
    top.fill_between(theta, context, color=GREY, alpha=0.3, lw=0, label="cavity")
    top.plot(theta, f, color=BLUE, label=f"$f_{j + 1}$")
    top.plot(theta, fitted, "--", color=RED, label=rf"$\tilde{{f}}_{j + 1}$")
    top.set(ylim=(0, 1.85), yticks=[0, 1])
    top.legend(loc="upper center", ncols=3)
    bottom.fill_between(theta, f * context / Z, color=GREEN, alpha=0.35, lw=0, label="tilted")
    bottom.plot(theta, fitted * context / Z, color=RED, label=r"$q^\mathrm{new}$")
    bottom.set(xlabel=r"$\theta$", ylim=(0, 1.2), yticks=[0, 1])
    bottom.legend(loc="upper right")


slider(draw, range(1, 7), "update")
