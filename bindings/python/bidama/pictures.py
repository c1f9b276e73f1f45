"""A scene seen from above, with a run's paths: as SVG for a notebook, or on a Matplotlib axis."""
from __future__ import annotations

import html
import re
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._bridge import _c
from ._bridge._arguments import Floats
from .items import Sensor, Wall

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from .results import Trace
    from .scene import Scene

INK, BALL, POCKET, SENSOR = "#22262e", "#4d8fd1", "#101216", "#d9822b"
GROUNDS = {"pool": "#2f8a5b", "snooker": "#2f8a5b", "carom": "#3f7fb8", "earth": "#d8bf96"}
PAPER = "#f6f5f1"
PIXELS = 480  # of an SVG's longer side
MOST_IN_SVG = 20_000  # of each kind of shape, so that a notebook stays usable


class _Discs(NamedTuple):
    centers: Floats
    radii: Floats
    colors: list[str]
    opacity: float = 1


class _Lines(NamedTuple):
    lines: Any  # each of shape (K, 2)
    colors: list[str]
    width: float
    is_dashed: bool = False


def _outline(shape: Wall | Sensor) -> Floats:
    if shape.radius is None:
        return np.array(shape.points + shape.points[:bool(shape.closed)])
    start, end = getattr(shape, "arc", None) or (0, 360)
    angles = np.radians(np.linspace(start, end, 97))
    circle: Floats = shape.center + shape.radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return circle


def _ring() -> Sensor:
    bounds = _c.lib.bd_preset_bounds(_c.defaults("bd_preset", _c.lib.BD_PRESET_RING))
    return Sensor(center=(0, 0), radius=bounds.max.x)


def _discs(items: list[Any], color: str) -> _Discs:
    return _Discs(np.array([item.center for item in items]).reshape(-1, 2),
                  np.array([item.radius for item in items]), [color] * len(items))


def _colors(scene: Scene) -> NDArray[np.object_]:
    colors = np.full(scene.ball_count, BALL, object)
    for index, label in scene.labels.items():
        # A color is a user's text. Anything else in its place, such as a url(), is not passed on.
        if label.color and re.fullmatch(r"#?\w+|(rgb|hsl)a?\([\w\s.,%/+-]*\)", label.color):
            colors[index] = label.color
    return colors


def _balls(scene: Scene, shown: NDArray[np.bool_], opacity: float) -> _Discs:
    colors = _colors(scene)[shown].tolist()
    return _Discs(scene.positions[shown], scene.radii[shown], colors, opacity)


class Picture:
    """Layers of discs and lines, from the bottom up."""

    def __init__(self, scene: Scene, trace: Trace | None = None) -> None:
        walls = scene.walls
        posts = [wall for wall in walls if wall.radius and not wall.arc]
        lines = [_outline(wall) for wall in walls if not wall.radius or wall.arc]
        sensors = [_outline(sensor) for sensor in scene.sensors]
        pockets, look = list(scene.pockets), str(scene.meta.get("look"))
        if look == "earth":  # its one pocket is far away, and only keeps the marbles that were won
            pockets, lines = [], [*lines, _outline(_ring())]
        self.ground = GROUNDS.get(look, PAPER)
        self.layers: list[_Discs | _Lines] = [
            _discs(pockets, POCKET), _discs(posts, INK),
            _Lines(lines, [INK] * len(lines), 1.6),
            _Lines(sensors, [SENSOR] * len(sensors), 1, is_dashed=True)]
        if trace:
            moved = np.isin(np.arange(trace.start.ball_count), trace.balls)
            self.layers += [_Lines(trace.pieces, _colors(trace.start)[trace.balls].tolist(), 1.1),
                            _balls(trace.start, moved, 0.3)]
        self.layers.append(_balls(scene, scene.in_play, 1))
        self.low, self.high = self._bounds(scene)

    def _bounds(self, scene: Scene) -> tuple[Floats, Floats]:
        if scene.periodic:
            return np.zeros(2), np.array(scene.periodic)
        parts = [np.empty((0, 2))]
        for layer in self.layers:
            if isinstance(layer, _Discs):
                parts += [layer.centers + side * layer.radii[:, None] for side in (-1, 1)]
            elif len(layer.lines):
                parts.append(np.concatenate(layer.lines))
        points = np.concatenate(parts)
        low, high = (points.min(0), points.max(0)) if len(points) else (np.zeros(2), np.ones(2))
        margin = 0.03 * (high - low).max() or 1
        return low - margin, high + margin

    def to_svg(self) -> str:
        scale = PIXELS / (self.high - self.low).max()
        width, height = (self.high - self.low) * scale

        def pixels(points: Floats) -> Any:
            return ((points - (self.low[0], self.high[1])) * (scale, -scale)).round(2).tolist()

        parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" '
                 f'height="{height:.0f}" viewBox="0 0 {width:.2f} {height:.2f}">'
                 f'<rect width="100%" height="100%" fill="{self.ground}"/>']
        for layer in self.layers:
            colors = map(html.escape, layer.colors[:MOST_IN_SVG])
            if isinstance(layer, _Discs):
                parts.append(f'<g stroke="{INK}" stroke-width="0.4" opacity="{layer.opacity}">')
                parts += (f'<circle cx="{x}" cy="{y}" r="{radius:.3g}" fill="{color}"/>'
                          for color, (x, y), radius in
                          zip(colors, pixels(layer.centers[:MOST_IN_SVG]), layer.radii * scale))
            else:
                parts.append(f'<g fill="none" stroke-width="{layer.width}" stroke-linejoin="round" '
                             f'stroke-dasharray="{"4 3" if layer.is_dashed else "none"}">')
                parts += (f'<polyline stroke="{color}" points="'
                          + " ".join(f"{x},{y}" for x, y in pixels(line)) + '"/>'
                          for color, line in zip(colors, layer.lines))
            parts.append("</g>")
        if any(len(layer.colors) > MOST_IN_SVG for layer in self.layers):
            parts.append(f'<text x="6" y="16" font-size="13" fill="#b00">Only the first '
                         f'{MOST_IN_SVG:,} of each kind are shown; plot() draws all.</text>')
        return "".join(parts) + "</svg>"

    def plot(self, ax: Axes | None) -> Axes:
        from matplotlib import colors as known, pyplot
        from matplotlib.collections import EllipseCollection, LineCollection

        ax = ax or pyplot.gca()
        for layer in self.layers:
            usable = {color for color in set(layer.colors) if known.is_color_like(color)}
            colors = [color if color in usable else BALL for color in layer.colors]
            if colors and isinstance(layer, _Discs):
                ax.add_collection(EllipseCollection(
                    2 * layer.radii, 2 * layer.radii, 0, units="xy", offsets=layer.centers,
                    offset_transform=ax.transData, facecolors=colors, edgecolors=INK,
                    linewidths=0.3, alpha=layer.opacity, zorder=1))
            elif colors and isinstance(layer, _Lines):
                ax.add_collection(LineCollection(
                    layer.lines, colors=colors, linewidths=layer.width, zorder=1,
                    linestyles="dashed" if layer.is_dashed else "solid"))
        ax.set(xlim=(self.low[0], self.high[0]), ylim=(self.low[1], self.high[1]), aspect="equal",
               facecolor=self.ground)
        return ax
