"""The pictures in docs/images."""

from matplotlib import rc_context
from matplotlib.figure import Figure

STYLE = {"svg.fonttype": "none", "svg.hashsalt": "deckfish", "font.size": 9}
BLUE = "#2a6fb0"


def save(figure, path):
    figure.savefig(path, metadata={"Date": None})


@rc_context(STYLE)
def draw_ratios(groups, path):
    """`groups` maps a title to its (label, ratios of each round)."""
    heights = [len(rows) + 1.2 for rows in groups.values()]
    figure = Figure((7, 0.26 * sum(heights) + 0.6), layout="constrained")
    panels = figure.subplots(len(groups), squeeze=False, height_ratios=heights)[:, 0]
    for axes, (title, rows) in zip(panels, groups.items(), strict=True):
        for place, (_, ratios) in enumerate(rows):
            low, middle, high = min(ratios), sorted(ratios)[len(ratios) // 2], max(ratios)
            axes.barh(place, middle, color=BLUE, xerr=[[middle - low], [high - middle]])
            axes.annotate(f"{middle:.2f}x", (high, place), (4, 0), textcoords="offset points", va="center")
        axes.set_yticks(range(len(rows)), [label for label, _ in rows])
        axes.set_title(title, loc="left")
        axes.invert_yaxis()
        axes.margins(x=0.12)
        axes.spines[["top", "right"]].set_visible(False)
    save(figure, path)


@rc_context(STYLE)
def draw_calibration(panels, path):
    """`panels` maps a title to its games, and a game to its (mean said, mean scored) in each bin."""
    figure = Figure((4.2 * len(panels), 4.2), layout="constrained")
    for place, (title, games) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels), place, title=title)
        axes.plot([0, 1], [0, 1], color="0.7", linestyle="--")
        for game, points in games.items():
            axes.plot(*zip(*points, strict=True), marker="o", markersize=3, label=game)
        axes.set(xlabel="Winning chance given", ylabel="Score that followed", xlim=(0, 1), ylim=(0, 1))
        axes.legend(frameon=False)
    save(figure, path)
