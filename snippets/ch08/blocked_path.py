"""One path from a to b under different observations."""

import numpy as np

from labkit import figure, slider
from labkit.graphs import draw_graph
from prml.bayes_net import d_separated, dependence, random_joint

nodes = {"a": (0, 2), "b": (4, 1.1), "c": (1.3, 0), "e": (1.3, 1.1), "f": (2.6, 2)}
arrows = [("a", "e"), ("f", "e"), ("f", "b"), ("e", "c")]
p = random_joint(dict.fromkeys(nodes, 3), arrows, np.random.default_rng(5))


def draw(observed: str) -> None:
    C = [x for x in nodes if x in observed]
    blocked = d_separated(arrows, ["a"], ["b"], C)
    assert blocked == (dependence(p, [0], [1], [list(nodes).index(x) for x in C]) < 1e-13)
    _, ax = figure(height=2.6)
    draw_graph(ax, nodes, arrows=arrows, observed=C)
    ax.set_title("blocked" if blocked else "open", loc="center")


slider(draw, ["∅", "e", "c", "f", "c, f"], "$C$", start="c")
