"""Exercise 1.18: the area and volume of the unit sphere, against slicing the ball."""

from math import exp, gamma, pi

import numpy as np

from labkit import agree, derivative, integral


def claimed_left(D: int) -> float:
    return float(pi ** (D / 2))


def claimed_radial_integral(D: int) -> float:
    return gamma(D / 2) / 2


def claimed_area(D: int) -> float:
    return float(2 * pi ** (D / 2) / gamma(D / 2))  # (1.143)


def claimed_volume(D: int) -> float:
    return claimed_area(D) / D  # (1.144)


def claimed_familiar() -> list[float]:
    return [2 * pi, pi, 4 * pi, 4 * pi / 3]


def volume(D: int, r: float = 1.0) -> float:
    """The slice at height z is a ball of one dimension fewer, with radius sqrt(r^2 - z^2)."""
    if D == 0:
        return 1.0
    return volume(D - 1) * integral(lambda z: (r * r - z * z) ** ((D - 1) / 2), -r, r)


def area(D: int) -> float:
    """The rate at which the volume grows with the radius."""
    return float(derivative(lambda r: volume(D, r), 1.0))


def radial_integral(D: int) -> float:
    return integral(lambda r: exp(-r * r) * r ** (D - 1), 0, 30)


sizes = np.array([1, 2, 3, 4, 7, 12])
line = integral(lambda x: exp(-x * x))
radial = [radial_integral(D) for D in sizes]

agree(r"$\pi^{D/2}$", [claimed_left(D) for D in sizes], line**sizes, "quadrature")
agree(r"$\Gamma(D/2)/2$", [claimed_radial_integral(D) for D in sizes], radial, "quadrature")
agree("$S_D$", [claimed_area(D) for D in sizes], [area(D) for D in sizes], "slicing")
agree("$V_D$", [claimed_volume(D) for D in sizes], [volume(D) for D in sizes], "slicing")
agree("$S_2,V_2,S_3,V_3$", claimed_familiar(), [area(2), volume(2), area(3), volume(3)], "slicing")
