"""The twelve messages of the four-variable example, in the order in which they can be sent."""

import numpy as np

from labkit import RED, figure, slider
from labkit.graphs import draw_graph
from prml.factor_graph import FactorGraph, sum_product

graph = FactorGraph(
    {
        "f_a": (["x_1", "x_2"], [[3, 1], [1, 2]]),
        "f_b": (["x_2", "x_3"], [[1, 2], [4, 1]]),
        "f_c": (["x_2", "x_4"], [[1, 1], [2, 3]]),
    }
)
mu = sum_product(graph).log_messages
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
    [("x_1", "f_a"), ("x_4", "#f_c")],
    [("f_a", "x_2"), ("#f_c", "x_2")],
    [("x_2", "f_b")],
    [("f_b", "x_3")],
]
steps = inward + [[(b, a) for a, b in step] for step in reversed(inward)]


def draw(step: int) -> None:
    sent = steps[step - 1]
    idle = [(a, b) for s in inward for a, b in s if (a, b) not in sent and (b, a) not in sent]
    _, ax = figure(height=2.9)
    draw_graph(
        ax,
        nodes,
        arrows=sent,
        links=idle,
        factors=["f_a", "f_b", "#f_c"],
        colours=dict.fromkeys(sent, RED),
    )
    ax.text(2.05, -1.1, "$f_c$", ha="center", va="center", fontsize=12)
    for a, b in sent:
        u, v = np.mean([nodes[a], nodes[b]], axis=0)
        first, second = np.exp(mu[a.lstrip("#"), b.lstrip("#")])
        place = (u, -0.5) if v == 0 else (u + 0.65, v)
        ax.text(*place, f"$({first:.0f}, {second:.0f})$", color=RED, ha="center", va="center")


slider(draw, range(1, 9), "step", start=2)
