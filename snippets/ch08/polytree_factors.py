"""The moral graph and the factor graph of one polytree."""

import matplotlib.pyplot as plt

from labkit import RED, figure
from labkit.graphs import draw_graph

variables = {"a": (0, 2.6), "b": (2, 2.6), "c": (1, 1.1), "d": (0, -0.4), "e": (2, -0.4)}
fig, (left, right) = figure(1, 2, height=3.0)
links = [("a", "b"), *(("c", x) for x in "abde")]
draw_graph(left, variables, links=links, colours={("a", "b"): RED})
factors = {"#a": (0, 3.4), "#b": (2, 3.4), "#c": (1, 2), "#d": (0.5, 0.35), "#e": (1.5, 0.35)}
families = {"#a": "a", "#b": "b", "#c": "abc", "#d": "cd", "#e": "ce"}
links = [(f, x) for f, family in families.items() for x in family]
draw_graph(right, variables | factors, links=links, factors=factors, colours={"#c": RED})
left.set_ylim(right.get_ylim())
plt.show()
