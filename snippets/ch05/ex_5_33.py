"""Exercise 5.33: the position of the tip of a two-link arm."""

import numpy as np

from labkit import agree, disagree
from prml.arrays import Array

L_1, L_2 = 1.7, 0.6
angles = np.random.default_rng(33).uniform(0, 2 * np.pi, (20, 2))


def claimed_tip(theta_1: float, theta_2: float) -> list[float]:
    x_1 = L_1 * np.cos(theta_1) - L_2 * np.cos(theta_1 + theta_2)
    x_2 = L_1 * np.sin(theta_1) - L_2 * np.sin(theta_1 + theta_2)
    return [x_1, x_2]


def rotation(angle: float) -> Array:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def built_tip(theta_1: float, theta_2: float) -> Array:
    elbow = rotation(theta_1) @ [L_1, 0]
    towards_origin = -elbow / np.linalg.norm(elbow)
    return np.asarray(elbow + L_2 * rotation(theta_2) @ towards_origin)


built = [built_tip(*pair) for pair in angles]
agree("$(x_1,x_2)$", [claimed_tip(*pair) for pair in angles], built, "rotation matrices")
slip = [claimed_tip(first, second + np.pi) for first, second in angles]
disagree("a slip: the exterior angle", slip, built, "rotation matrices")
