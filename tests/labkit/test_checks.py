"""A check must pass what is right, fail what is wrong, and refuse to be toothless."""

from fractions import Fraction

import numpy as np
import pytest
import sympy

from labkit import agree, agree_sampled, at_most, disagree, exactly, exceeds, vanishes
from labkit.checks import CheckFailed

x = sympy.Symbol("x")
draws = np.random.default_rng(0).normal(2.0, 1.0, 100_000)


@pytest.mark.parametrize(
    ("check", "right", "wrong"),
    [
        (agree, (1.0, 1 + 1e-9), (1.0, 1.001)),
        (agree, (1e-30, 1e-30), (1e-30, 2e-30)),
        (agree, ([1e3, 1e-3], [1e3, 1e-3]), ([1e3, 1.05e-3], [1e3, 1e-3])),
        (agree, ([0, 2], [1e-9, 2]), ([0, 2], [0.01, 2])),
        (agree, ([1, 1], [1, 1]), (1, [1, 1])),
        (agree, (1, 1), (np.nan, np.nan)),
        (agree, (1, 1), (np.inf, np.inf)),
        (agree_sampled, (2.0, draws), (2.1, draws)),
        (agree_sampled, (0.0, draws - 2), (0.0, draws - 1.9)),
        (at_most, ([1, 2], 2), ([1, 2.001], 2)),
        (exactly, (Fraction(1, 3), Fraction(2, 6)), (Fraction(1, 3), 1 / 3)),
        (exactly, ({1, 2}, {2, 1}), ({1}, {1, 2})),
        (exactly, ((x + 1) ** 2, x**2 + 2 * x + 1), ((x + 1) ** 2, x**2 + 1)),
        (disagree, (1.0, 1.1), (1.0, 1 + 1e-9)),
        (exceeds, ([1, 3], 2), ([1, 2], 2)),
    ],
)
def test_right_passes_and_wrong_fails(check, right, wrong, capsys):
    check("label", *right, "route")
    assert capsys.readouterr().out.startswith("ok  label")
    with pytest.raises(CheckFailed, match="label"):
        check("label", *wrong, "route")


def test_vanishing_is_relative_to_a_scale():
    vanishes("g", [1e-9, -1e-8], "route", scale=1.0)
    with pytest.raises(CheckFailed):
        vanishes("g", [1e-9, -1e-8], "route", scale=1e-7)


def test_no_accepted_tolerance_passes_a_five_percent_error():
    rng = np.random.default_rng(1)
    for _ in range(300):
        reference = rng.normal(size=4) * 10.0 ** rng.integers(-3, 3, size=4)
        claimed = reference.copy()
        claimed[rng.integers(4)] *= rng.choice([0.95, 1.05])
        with pytest.raises((CheckFailed, ValueError)):
            agree("label", claimed, reference, "route", rtol=10 ** rng.uniform(-3, 0))


def test_toothless_checks_are_refused():
    with pytest.raises(ValueError, match="5% error"):
        agree("label", 1, 1, "route", rtol=0.05)
    with pytest.raises(ValueError, match="draw more"):
        agree_sampled("label", 2.0, draws[:500])
    with pytest.raises(ValueError, match="nothing to compare"):
        agree("label", [], [], "route")
