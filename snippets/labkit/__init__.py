"""What snippets share: checks, second routes, figures, sliders and tables."""

from labkit.checks import agree, agree_sampled, at_most, disagree, exactly, exceeds, vanishes
from labkit.figures import figure, slider
from labkit.routes import derivative, gradient, hessian, integral, random_covariance
from labkit.style import BLUE, GREEN, GREY, INK, ORANGE, PAPER, PURPLE, RED, SKY, shades
from labkit.tables import table

__all__ = [
    "BLUE",
    "GREEN",
    "GREY",
    "INK",
    "ORANGE",
    "PAPER",
    "PURPLE",
    "RED",
    "SKY",
    "agree",
    "agree_sampled",
    "at_most",
    "derivative",
    "disagree",
    "exactly",
    "exceeds",
    "figure",
    "gradient",
    "hessian",
    "integral",
    "random_covariance",
    "shades",
    "slider",
    "table",
    "vanishes",
]
