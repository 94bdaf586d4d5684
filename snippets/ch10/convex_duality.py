"""A tangent to exp(-x), and the conjugate function that records its intercept."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider

x = np.linspace(-1.3, 3, 200)
slopes = np.linspace(-2.8, -0.001, 200)


def draw(eta: float) -> None:
    g, xi = eta - eta * np.log(-eta), -np.log(-eta)  # (10.131), and the point of contact
    _, (left, right) = figure(1, 2, height=2.9)
    left.axvline(0, color=GREY, lw=0.8)
    left.plot(x, np.exp(-x), color=GREEN)
    left.plot(x, eta * x - g, "--", color=BLUE)
    left.plot(xi, np.exp(-xi), "o", color=BLUE)
    left.plot(0, -g, "s", color=RED)
    left.set(xlabel="$x$", title="$f(x)=e^{-x}$", xlim=(-1.3, 3), ylim=(-0.3, 3))
    right.plot(slopes, slopes * np.log(-slopes) - slopes, color=RED)
    right.plot(eta, -g, "s", color=RED)
    right.set(xlabel=r"$\eta$", title=r"$-g(\eta)$", ylim=(-0.3, 3))


slider(draw, [-2.5, -2.0, -1.5, -1.0, -0.6, -0.3, -0.1], r"$\eta$", start=-0.3)
