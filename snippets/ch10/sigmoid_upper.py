"""Tangents to ln sigma become exponentials above sigma."""

import numpy as np
from scipy.special import expit, log_expit

from labkit import BLUE, GREEN, figure, slider
from prml.local_bounds import log_sigmoid_upper

x = np.linspace(-6, 6, 200)


def draw(eta: float) -> None:
    bound, xi = log_sigmoid_upper(x, eta), np.log((1 - eta) / eta)
    _, (left, right) = figure(1, 2, height=2.7)
    left.plot(x, log_expit(x), color=GREEN)
    left.plot(x, bound, "--", color=BLUE)
    left.plot(xi, log_expit(xi), "o", color=BLUE)
    left.set(xlabel="$x$", title=r"$\ln\sigma(x)$", ylim=(-6, 1.5))
    right.plot(x, expit(x), color=GREEN)
    right.plot(x, np.exp(bound), "--", color=BLUE)
    right.plot(xi, expit(xi), "o", color=BLUE)
    right.set(xlabel="$x$", title=r"$\sigma(x)$", ylim=(0, 1.4), yticks=[0, 0.5, 1])


slider(draw, [0.05, 0.2, 0.35, 0.5, 0.7, 0.9], r"$\eta$", start=0.2)
