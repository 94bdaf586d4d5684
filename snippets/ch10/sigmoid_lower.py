"""The Gaussian-shaped lower bound on the sigmoid, which touches it twice."""

import numpy as np
from scipy.special import expit, log_expit

from labkit import GREEN, RED, figure, slider
from prml.local_bounds import log_sigmoid_lower

x = np.linspace(-8, 8, 200)


def draw(xi: float) -> None:
    bound, contact = log_sigmoid_lower(x, xi), np.array([-xi, xi])
    _, (left, right) = figure(1, 2, height=2.7)
    left.plot(x, log_expit(x), color=GREEN)
    left.plot(x, bound, "--", color=RED)
    left.plot(contact, log_expit(contact), "o", color=RED)
    left.set(xlabel="$x$", title=r"$\ln\sigma(x)$", ylim=(-8, 0.6))
    right.plot(x, expit(x), color=GREEN)
    right.plot(x, np.exp(bound), "--", color=RED)
    right.plot(contact, expit(contact), "o", color=RED)
    right.set(xlabel="$x$", title=r"$\sigma(x)$", ylim=(-0.04, 1.08), yticks=[0, 0.5, 1])


slider(draw, [0.0, 1.0, 1.5, 2.5, 4.0, 6.0], r"$\xi$", start=2.5)
