"""Exercise 2.51: three identities, against the power series of the complex exponential."""

from math import cos, factorial, sin

from labkit import agree

pairs = [(0.7, 2.9), (-1.9, 0.4), (4.1, -0.8)]


def exp_i(angle: float) -> complex:
    return sum((1j * angle) ** n / factorial(n) for n in range(60))


def claimed_one(A: float) -> float:
    return cos(A) ** 2 + sin(A) ** 2


def claimed_cosine(A: float, B: float) -> float:
    return cos(A) * cos(B) + sin(A) * sin(B)


def claimed_sine(A: float, B: float) -> float:
    return cos(B) * sin(A) - cos(A) * sin(B)


products = [(exp_i(A) * exp_i(-A)).real for A, _ in pairs]
real = [exp_i(A - B).real for A, B in pairs]
imaginary = [exp_i(A - B).imag for A, B in pairs]
agree(r"$\cos^2A+\sin^2A$", [claimed_one(A) for A, _ in pairs], products, "power series")
agree(r"$\cos(A-B)$", [claimed_cosine(A, B) for A, B in pairs], real, "power series")
agree(r"$\sin(A-B)$", [claimed_sine(A, B) for A, B in pairs], imaginary, "power series")
