"""Compare what a page claims with a value reached another way.

Every check takes `what` (a label; `$...$` is typeset), two values, and `route` (how the second
value was reached). It raises CheckFailed when the values contradict it, and ValueError when it
was set up so that it could not have told right from wrong.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from labkit.report import emit

Array = NDArray[np.float64]

LOOSEST = 0.025  # half of the 5% error that every check must catch
ROUND_OFF = 1e-12
STANDARD_ERRORS = 4
CLEAR_GAP = 1e-3


class CheckFailed(AssertionError):
    """A page's claim and its second route contradict each other."""


def agree(
    what: str, claimed: ArrayLike, reference: ArrayLike, route: str, *, rtol: float = 1e-6
) -> None:
    """Each entry matches to within rtol of its size; a claimed zero, of the largest entry's."""
    _refuse_loose(what, rtol)
    a, b = _comparable(what, claimed, reference)
    largest = np.abs(b).max()
    is_zero = np.abs(a) <= ROUND_OFF * largest
    tolerance = rtol * np.where(is_zero, largest, np.abs(b)) + ROUND_OFF * largest
    advice = "" if a.any() else " (to check that something is zero, use vanishes)"
    _compare(what, "=", a, b, np.abs(a - b) > tolerance, route + advice)
    _record(what, "=" if _brief(a) == _brief(b) else "≈", _brief(a), _brief(b), route)


def agree_sampled(
    what: str, claimed: ArrayLike, samples: ArrayLike, route: str = "sampling"
) -> None:
    """`claimed` is the mean of independent `samples` (axis 0), to within four standard errors."""
    draws = np.asarray(samples, dtype=float)
    if draws.ndim == 0 or len(draws) < 20:
        raise ValueError(f"{what}: a standard error needs at least 20 samples along axis 0")
    a, mean = _comparable(what, claimed, draws.mean(axis=0))
    spread = draws.std(axis=0, ddof=1)
    error = spread / np.sqrt(len(draws))
    tolerance = STANDARD_ERRORS * error + ROUND_OFF * np.abs(mean)
    _compare(what, "≈", a, mean, np.abs(a - mean) > tolerance, route)
    scale = np.where(np.abs(a) <= ROUND_OFF * spread, spread, np.abs(a))
    if (tolerance > LOOSEST * scale).any():
        raise ValueError(f"{what}: {len(draws)} samples could pass a 5% error; draw more")
    _record(what, "≈", _brief(a), f"{_brief(mean)} ± {error.max():.1g}", route)


def vanishes(what: str, value: ArrayLike, route: str, *, scale: float, rtol: float = 1e-6) -> None:
    """`value` is zero to within rtol of `scale`, the size it has where it does not vanish."""
    _refuse_loose(what, rtol)
    if not 0 < scale < np.inf:
        raise ValueError(f"{what}: scale must be positive and finite, not {scale}")
    zero, b = _comparable(what, np.zeros(np.shape(value)), value)
    _compare(what, "=", zero, b, np.abs(b) > rtol * scale, route)
    _record(what, "≈" if b.any() else "=", "0", f"{np.abs(b).max():.1g}", route)


def at_most(what: str, smaller: ArrayLike, larger: ArrayLike, route: str) -> None:
    """smaller <= larger in every entry, up to round-off. The page shows the closest pair."""
    a, b = _ordered(what, smaller, larger)
    _compare(what, "≤", a, b, a - b > 1e-9 * np.abs(b) + ROUND_OFF * np.median(np.abs(b)), route)
    closest = np.argmax(a - b)
    _record(what, "≤", _brief(a.flat[closest]), _brief(b.flat[closest]), route)


def exactly(what: str, claimed: Any, reference: Any, route: str) -> None:
    """Equality of counts, fractions, sets, truth values or SymPy expressions."""
    if hasattr(claimed, "free_symbols") or hasattr(reference, "free_symbols"):
        import sympy  # slow to import, and most checks never need it

        difference = sympy.simplify(claimed - reference)
        equal = difference.is_zero_matrix if difference.is_Matrix else difference == 0
    else:
        equal = np.array_equal(np.asarray(claimed, object), np.asarray(reference, object))
    if not equal:
        raise CheckFailed(f"{what}: claimed {claimed}, but {route} gives {reference}")
    _record(what, "=", _clipped(claimed), _clipped(reference), route)


def disagree(what: str, wrong: ArrayLike, reference: ArrayLike, route: str) -> None:
    """A misprint or a common slip gives a clearly different value; the widest gap is shown."""
    a, b = _comparable(what, wrong, reference)
    _record_gap(what, "≠", a, b, np.abs(a - b), route)


def exceeds(what: str, supposed_smaller: ArrayLike, supposed_larger: ArrayLike, route: str) -> None:
    """A false inequality clearly fails somewhere. The page shows the worst case."""
    a, b = _ordered(what, supposed_smaller, supposed_larger)
    _record_gap(what, ">", a, b, a - b, route)


def _refuse_loose(what: str, rtol: float) -> None:
    if not 0 <= rtol <= LOOSEST:
        raise ValueError(f"{what}: rtol={rtol} could pass a 5% error; the most is {LOOSEST}")


def _comparable(what: str, first: ArrayLike, second: ArrayLike) -> tuple[Array, Array]:
    a, b = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    if a.shape != b.shape:
        raise CheckFailed(f"{what}: the shapes {a.shape} and {b.shape} differ")
    if a.size == 0:
        raise ValueError(f"{what}: there is nothing to compare")
    if not (np.isfinite(a).all() and np.isfinite(b).all()):
        raise CheckFailed(f"{what}: a value is NaN or infinite")
    return a, b


def _ordered(what: str, first: ArrayLike, second: ArrayLike) -> tuple[Array, Array]:
    """As _comparable, but one number may stand against many."""
    if np.ndim(first) == 0 or np.ndim(second) == 0:
        first, second = np.broadcast_arrays(first, second)
    return _comparable(what, first, second)


def _compare(
    what: str, relation: str, a: Array, b: Array, failed: NDArray[np.bool_], route: str
) -> None:
    if failed.any():
        index = tuple(int(i) for i in np.argwhere(failed)[0])
        where = f" at index {list(index)}" if index else ""
        raise CheckFailed(
            f"{what}: {a[index]:.10g} {relation} {b[index]:.10g} is false{where}, by {route}"
        )


def _record_gap(what: str, relation: str, a: Array, b: Array, gap: Array, route: str) -> None:
    clear = gap > CLEAR_GAP * np.maximum(np.abs(a), np.abs(b)) + 1e-9 * np.abs(b).max()
    if not clear.any():
        raise CheckFailed(f"{what}: expected to fail, but it holds, by {route}")
    widest = np.argmax(np.where(clear, gap, 0))
    _record(what, relation, _brief(a.flat[widest]), _brief(b.flat[widest]), route)


def _brief(values: ArrayLike) -> str:
    flat = np.ravel(values) + 0.0  # adding zero turns -0 into 0
    if flat.size == 1:
        return f"{flat[0]:.7g}"
    shown = [f"{value:.5g}" for value in flat[:3]]
    return f"[{', '.join(shown if flat.size <= 3 else [*shown[:2], '…'])}]"


def _clipped(value: Any) -> str:
    text = " ".join(str(value).split())
    return text if len(text) <= 80 else text[:79] + "…"


def _record(what: str, relation: str, left: str, right: str, route: str) -> None:
    output = {"what": what, "relation": relation, "left": left, "right": right, "route": route}
    emit({"kind": "check", **output}, f"ok  {what}: {left} {relation} {right}  ({route})")
