"""Exercise 5.14: the leading error of central and one-sided differences."""

import numpy as np

from labkit import agree, derivative


def E(w: float) -> float:
    return float((1.7 * np.tanh(0.8 * w + 0.3) + 0.4) ** 2 / 2)


def claimed_central_error(third: float, epsilon: float) -> float:
    return epsilon**2 / 6 * third


def claimed_one_sided_error(second: float, epsilon: float) -> float:
    return epsilon / 2 * second


w = 0.9
first = float(derivative(E, w))
second = float(derivative(lambda u: derivative(E, u), w))
third = float(derivative(lambda s: derivative(lambda u: derivative(E, u), s), w))
for epsilon in (1e-2, 1e-3):
    central = (E(w + epsilon) - E(w - epsilon)) / (2 * epsilon) - first
    label = rf"$\epsilon^2E'''/6,\ \epsilon={epsilon}$"
    agree(label, claimed_central_error(third, epsilon), central, "direct evaluation", rtol=1e-3)
one_sided = (E(w + 1e-3) - E(w)) / 1e-3 - first
label = r"$\epsilon E''/2,\ \epsilon=0.001$"
agree(label, claimed_one_sided_error(second, 1e-3), one_sided, "direct evaluation", rtol=1e-2)
