"""One update of the clutter problem: the same cavity, with the point further and further away."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from prml.clutter import Clutter, tilt
from prml.expectation_propagation import gaussian

model, m, v = Clutter(), np.zeros(1), 1.0
theta = np.linspace(-4, 7, 221)[:, None]
cavity = np.exp(gaussian(m, v).log(theta))


def draw(x: float) -> None:
    log_Z, m_new, v_new = tilt(model, np.array([x]), m, v)
    factor = gaussian(m_new, v_new, log_Z) / gaussian(m, v)  # (10.207)
    f = np.exp(model.log_likelihood([[x]], theta) - log_Z)
    fitted = np.exp(factor.log(theta) - log_Z)
    _, (top, bottom) = figure(2, 1, height=4.2, sharex=True)
    top.semilogy(theta, f, color=BLUE, label="$f_n/Z_n$")
    top.semilogy(theta, fitted, "--", color=RED, label=r"$\tilde{f}_n/Z_n$")
    top.axvspan(-2, 2, color=GREY, alpha=0.2, lw=0)
    top.set(ylim=(0.1, 40), title=f"$1/v_n={factor.tau:.2f}$")
    top.legend(loc="upper left", ncols=2)
    bottom.plot(theta, cavity, ":", color=GREY, label="cavity")
    bottom.fill_between(theta[:, 0], f * cavity, color=GREEN, alpha=0.35, lw=0, label="tilted")
    bottom.plot(theta, fitted * cavity, color=RED, label=r"$q^\mathrm{new}$")
    bottom.set(xlabel=r"$\theta$", ylim=(0, 0.56))
    bottom.legend(loc="upper right")


slider(draw, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0], "$x_n$", start=3.0)
