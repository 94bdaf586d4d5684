"""The conjugate prior for the tilt of a die, and the posterior as throws arrive."""

import numpy as np
from scipy.special import logsumexp, softmax

from labkit import BLUE, GREY, RED, figure, slider
from prml.arrays import Array

faces, true_eta = np.arange(1, 7), 0.371
throws = np.random.default_rng(6).choice(faces, 300, p=softmax(true_eta * faces))
nu, chi = 10, 3.5
eta = np.linspace(-1.5, 1.5, 601)
log_g = np.log(6) - logsumexp(np.outer(eta, faces), axis=1)


def conjugate(chi: float, nu: float) -> Array:
    """(2.229), with f found by summing over the grid."""
    return np.asarray(softmax(nu * (log_g + eta * chi)) / (eta[1] - eta[0]))


def draw(N: int) -> None:
    chi_N = (nu * chi + throws[:N].sum()) / (nu + N)
    fig, ax = figure(height=2.9)
    ax.plot(eta, conjugate(chi, nu), "--", color=BLUE, label="prior")
    ax.plot(eta, conjugate(chi_N, nu + N), color=RED, label="posterior")
    ax.axvline(true_eta, color=GREY, linestyle=":")
    ax.text(-0.75, 9.5, rf"$\nu_N = {nu + N},\ \chi_N = {chi_N:.2f}$")
    ax.set(xlabel=r"$\eta$", ylabel="density", xlim=(-0.8, 1), ylim=(0, 11.5))
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 3, 10, 30, 100, 300], "$N$", start=30)
