"""The quadratic form of a 2 x 2 symmetric matrix in every direction, between its eigenvalues."""

import numpy as np

from labkit import BLUE, GREY, RED, figure, slider

degrees = np.linspace(0, 180, 361)
a = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def draw(c: float) -> None:
    Sigma = np.array([[4, c], [c, 1]])
    form = np.sum(a * (Sigma @ a), axis=0)  # (2.285)
    fig, ax = figure()
    ax.axhline(0, color=GREY, linewidth=0.8)
    ax.plot(degrees, form, color=BLUE)
    ax.fill_between(degrees, np.minimum(form, 0), color=RED, alpha=0.45, linewidth=0)
    for lam, name, style in zip(
        np.linalg.eigvalsh(Sigma), ["min", "max"], ["--", ":"], strict=True
    ):
        value = round(lam, 2) + 0.0
        ax.axhline(lam, color=RED, linestyle=style, label=rf"$\lambda_{{\{name}}}={value:.2f}$")
    ax.set(xlim=(0, 180), ylim=(-2.2, 7.2), xticks=range(0, 181, 45))
    ax.set(xlabel="direction (degrees)", ylabel=r"$\mathbf{a}^\mathrm{T}\mathbf{\Sigma a}$")
    fig.legend(loc="outside upper center", ncols=2)


slider(draw, [0, 0.5, 1, 1.5, 2, 2.5, 3, 4], "$c$", start=3)
