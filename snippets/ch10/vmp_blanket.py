"""The messages that one node of a directed graph needs for its mean field update."""

import matplotlib.pyplot as plt
import numpy as np

from labkit import BLUE, GREY, INK, PAPER, RED, figure

nodes = {"g": (-2.2, 2), "p": (-0.8, 2), "j": (-0.8, 1), "k": (0.1, 0), "c": (1, 1), "d": (1.7, 0)}
edges = ["gp", "pj", "jk", "ck", "kd"]
messages = [("pj", BLUE, "-", 0.6), ("ck", BLUE, "-", -0.45), ("kj", RED, "--", -0.5)]

fig, ax = figure()
for a, b in map(tuple, edges):
    arrow = {"arrowstyle": "-|>", "color": INK, "shrinkA": 16, "shrinkB": 16, "lw": 1.2}
    ax.annotate("", nodes[b], nodes[a], arrowprops=arrow)
for name, colour, style, bend in messages:
    arrow = {"arrowstyle": "->", "color": colour, "shrinkA": 19, "shrinkB": 19, "lw": 2}
    arrow |= {"ls": style, "connectionstyle": f"arc3,rad={bend}"}
    ax.annotate("", nodes[name[1]], nodes[name[0]], arrowprops=arrow)
for name, point in nodes.items():
    outside = name in "gd"
    rim = 2.6 if name == "j" else 1.2
    ax.plot(*point, "o", ms=30, mfc=PAPER, mec=GREY if outside else INK, mew=rim)
    ax.text(*point, "" if outside else rf"$\mathbf{{x}}_{name}$", ha="center", va="center", size=13)
for name, role in [("p", "parent"), ("c", "co-parent")]:
    ax.annotate(role, nodes[name], (22, 0), textcoords="offset points", va="center")
ax.annotate("child", nodes["k"], (0, -28), textcoords="offset points", ha="center")
ax.plot(np.nan, np.nan, color=BLUE, label="moments")
ax.plot(np.nan, np.nan, "--", color=RED, label="coefficients")
ax.set(xlim=(-2.6, 2.3), ylim=(-0.55, 2.3))
ax.set_axis_off()
ax.legend(loc="lower left")
plt.show()
