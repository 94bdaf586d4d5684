"""Bayesian regression with a test point, as in (8.8)."""

import matplotlib.pyplot as plt

from labkit import figure
from labkit.graphs import draw_graph, draw_plate

w, t, x, s, a = r"\mathbf{w}", r"\hat t", r"\hat x", r"\sigma^2", r"\alpha"
nodes = {"x_n": (-0.2, 1), "t_n": (1, 1), w: (2.6, 1.7), a: (2.6, 2.6), s: (2.6, 0.1)}
nodes |= {t: (4.2, 1), x: (5.4, 1)}
arrows = [("x_n", "t_n"), (a, w), (w, "t_n"), (w, t), (s, "t_n"), (s, t), (x, t)]
fig, ax = figure(height=2.5)
draw_graph(ax, nodes, arrows=arrows, observed=["t_n"], parameters=["x_n", x, s, a])
draw_plate(ax, (-0.7, 0.1), (1.6, 1.7), "N")
plt.show()
