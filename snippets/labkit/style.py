"""The look of a figure. The hues are Okabe and Ito's colour-blind-safe set."""

import matplotlib as mpl
from cycler import cycler
from matplotlib.colors import Colormap, LinearSegmentedColormap, to_rgba

BLUE, RED, GREEN = "#0072b2", "#d55e00", "#009e73"
ORANGE, PURPLE, SKY = "#e69f00", "#cc79a7", "#56b4e9"
INK, GREY, PAPER = "#1f2329", "#858b93", "#ffffff"

# The dark version of a figure is the light one with these colours exchanged.
IN_THE_DARK = {
    INK: "#dfe3e8",
    "#000000": "#dfe3e8",
    PAPER: "#1e2129",
    BLUE: "#3d9be0",
    SKY: "#a5dcf7",
    RED: "#f07a2e",
    GREEN: "#1fbf92",
}

WIDTH = 5.0  # inches: scaled to a 375 px screen, 11 pt text is still 10 px high


def shades(colour: str = BLUE) -> Colormap:
    """A colour map from transparent to `colour`, which reads the same way on any background."""
    return LinearSegmentedColormap.from_list("shades", [to_rgba(colour, 0), to_rgba(colour, 1)])


def apply_style() -> None:
    mpl.rcParams.update(
        {
            "figure.figsize": (WIDTH, 3.1),
            "figure.constrained_layout.use": True,
            "font.size": 11,
            "text.color": INK,
            "axes.prop_cycle": cycler(color=[BLUE, RED, GREEN, ORANGE, PURPLE, SKY]),
            "axes.edgecolor": GREY,
            "axes.labelcolor": INK,
            "axes.labelsize": 12,
            "axes.titlesize": 11,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "xtick.color": GREY,
            "ytick.color": GREY,
            "xtick.labelcolor": INK,
            "ytick.labelcolor": INK,
            "xtick.labelsize": 10,
            "ytick.labelsize": 10,
            "grid.color": GREY,
            "grid.alpha": 0.3,
            "lines.linewidth": 1.8,
            "lines.markersize": 5,
            "patch.edgecolor": INK,
            "legend.frameon": False,
            "legend.fontsize": 10.5,
            "legend.handlelength": 1.5,
            "legend.columnspacing": 1.2,
        }
    )
