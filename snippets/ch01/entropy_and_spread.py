"""The entropy of eight states, as their probabilities go from equal to nearly certain."""

import numpy as np
from scipy.special import softmax

from labkit import BLUE, figure, slider
from prml.information import entropy

weights = np.array([2, 7, 1, 4, 12, 1.5, 5, 3])


def draw(beta: float) -> None:
    p = softmax(beta * np.log(weights))
    H = entropy(p)
    _, ax = figure(height=2.7)
    ax.bar(range(1, 9), p, color=BLUE)
    ax.set(xlabel="$i$", ylabel="$p(x_i)$", ylim=(0, 1), xticks=range(1, 9))
    ax.set_title(rf"$\mathrm{{H}}={H:.2f},\quad e^{{\mathrm{{H}}}}={np.exp(H):.1f}$")


slider(draw, [0.0, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0], r"$\beta$", start=1.0)
