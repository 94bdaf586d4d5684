"""The ninth-order polynomial under a growing penalty, and its errors."""

import numpy as np

from labkit import BLUE, GREEN, GREY, RED, figure, slider
from labkit.data import noisy_sine
from prml.basis import polynomial
from prml.regression import least_squares, rms_error

rng = np.random.default_rng(11)
x, t = noisy_sine(10, rng)
x_test, t_test = noisy_sine(1000, rng)
grid = np.linspace(0, 1, 300)

Phi, Phi_test = polynomial(x, 9), polynomial(x_test, 9)
fits = {ln_lam: least_squares(Phi, t, np.exp(ln_lam)) for ln_lam in range(-35, 1)}
training = [rms_error(Phi @ w, t) for w in fits.values()]
test = [rms_error(Phi_test @ w, t_test) for w in fits.values()]


def draw(ln_lam: int) -> None:
    fig, (top, bottom) = figure(2, 1, height=4.6)
    top.plot(grid, np.sin(2 * np.pi * grid), "--", color=GREEN)
    top.plot(grid, polynomial(grid, 9) @ fits[ln_lam], color=RED)
    top.plot(x, t, "o", color=BLUE)
    top.set(xlabel="$x$", ylabel="$t$", ylim=(-1.9, 1.9))
    bottom.plot(list(fits), training, "--", color=BLUE, label="training")
    bottom.plot(list(fits), test, color=RED, label="test")
    bottom.axvline(ln_lam, color=GREY)
    bottom.set(xlabel=r"$\ln\lambda$", ylabel=r"$E_\mathrm{RMS}$", ylim=(-0.03, 0.8))
    fig.legend(loc="outside lower center", ncols=2)


slider(draw, range(-35, 1, 5), r"$\ln\lambda$", start=-10)
