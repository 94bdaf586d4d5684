from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch

from labkit.graphs import draw_graph, draw_plate


def test_a_graph_shows_its_labels_edges_and_shading_inside_the_axes():
    ax = Figure().subplots()
    nodes = {"a": (0, 0), "x#1": (2, 0), "#f": (1, 1)}
    draw_graph(
        ax, nodes, arrows=[("a", "x#1")], links=[("a", "#f")], observed=["a"], factors=["#f"]
    )
    draw_plate(ax, (1.4, -0.9), (3, 0.6), "N")
    assert [text.get_text() for text in ax.texts] == ["$a$", "$x$", "$N$"]
    assert len(ax.findobj(FancyArrowPatch)) == 2
    assert [circle.get_facecolor()[3] > 0 for circle in ax.findobj(Circle)] == [True, False]
    assert ax.get_xlim()[0] < -0.3 < 3 < ax.get_xlim()[1]
