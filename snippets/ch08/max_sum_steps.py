"""Max-sum on the four-variable example: four steps in to the root, then the choices back out."""

import numpy as np

from labkit import RED, figure, slider
from labkit.graphs import draw_graph
from prml.factor_graph import FactorGraph, joint_table

f_a, f_b, f_c = np.array([[[3, 1], [1, 2]], [[1, 2], [4, 1]], [[1, 1], [2, 3]]])

# The messages are kept as products; the figure writes ln in front of them.
a, c = f_a.max(axis=0), f_c.max(axis=1)  # (8.93)
scores = f_b * (a * c)[:, None]  # (8.94)
x3 = scores.max(axis=0).argmax()  # (8.98)
x2 = scores[:, x3].argmax()  # (8.102)
x1, x4 = f_a[:, x2].argmax(), f_c[x2].argmax()
factors = {"a": (["1", "2"], f_a), "b": (["2", "3"], f_b), "c": (["2", "4"], f_c)}
joint = joint_table(FactorGraph(factors))
assert joint[x1, x2, x3, x4] == joint.max() == scores.max()

nodes = {
    "x_1": (0, 0),
    "f_a": (1.2, 0),
    "x_2": (2.4, 0),
    "f_b": (3.6, 0),
    "x_3": (4.8, 0),
    "#f_c": (2.4, -1.1),
    "x_4": (2.4, -2.2),
}
inward = [
    {("x_1", "f_a"): (1, 1), ("x_4", "#f_c"): (1, 1)},
    {("f_a", "x_2"): tuple(a), ("#f_c", "x_2"): tuple(c)},
    {("x_2", "f_b"): tuple(a * c)},
    {("f_b", "x_3"): tuple(scores.max(axis=0))},
]
choices = [{"x_3": x3}, {"x_2": x2}, {"x_1": x1, "x_4": x4}]


def draw(step: int) -> None:
    sent = inward[step - 1] if step <= 4 else {}
    chosen = {x: k for choice in choices[: max(step - 4, 0)] for x, k in choice.items()}
    _, ax = figure(height=2.9)
    draw_graph(
        ax,
        nodes,
        arrows=sent,
        links=[link for messages in inward for link in messages if link not in sent],
        factors=["f_a", "f_b", "#f_c"],
        colours={key: RED for keys in (sent, chosen) for key in keys},
    )
    ax.text(2.05, -1.1, "$f_c$", ha="center", va="center", fontsize=12)
    for (sender, receiver), (first, second) in sent.items():
        u, v = np.mean([nodes[sender], nodes[receiver]], axis=0)
        place = (u, -0.5) if v == 0 else (u + 0.75, v)
        ax.text(*place, rf"$\ln({first}, {second})$", color=RED, ha="center", va="center")
    for x, k in chosen.items():
        u, v = nodes[x]
        ax.text(u + 0.3, v - 0.4, f"${k}$", color=RED, ha="center", va="center", fontsize=13)


slider(draw, range(1, 8), "step", start=2)
