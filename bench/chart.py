"""Draws docs/images/performance.svg from the first table of docs/performance.md.

usage: python3 bench/chart.py

The table's first column names the workload, its second the peer, and its last gives the ratio.
"""

import itertools
import math
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
WIDTH, LABELS, TOP, ROW = 820, 390, 58, 24
TICKS = (0.5, 1, 2, 5, 10, 20, 50, 100, 200)
COLORS = ("#b0278c", "#2a7f62", "#2b6cb0", "#b7791f", "#6b46c1")


def read_rows() -> list[tuple[str, str, float]]:
    lines = (DOCS / "performance.md").read_text(encoding="utf-8").splitlines()
    from_table = itertools.dropwhile(lambda line: not line.startswith("|"), lines)
    table = list(itertools.takewhile(lambda line: line.startswith("|"), from_table))
    cells = [[cell.strip(" *×") for cell in line.strip("|").split("|")] for line in table[2:]]
    return [(row[0], row[1], float(row[-1])) for row in cells]


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y}" {style}>{escape(words)}</text>'


def draw(rows: list[tuple[str, str, float]]) -> str:
    ratios = [ratio for _, _, ratio in rows]
    low, high = min(1.0, 0.8 * min(ratios)), 1.5 * max(ratios)
    bottom = TOP + ROW * len(rows)
    peers = list(dict.fromkeys(peer for _, peer, _ in rows))

    def x_of(ratio: float) -> float:
        return LABELS + (WIDTH - LABELS - 20) * math.log(ratio / low) / math.log(high / low)

    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 30}" '
             f'width="{WIDTH}" font-family="sans-serif" font-size="13" fill="#222">',
             f'<rect width="{WIDTH}" height="{bottom + 30}" fill="#fff"/>',
             text(16, 30, "bidama's speed as a multiple of each peer's, on one core",
                  'font-size="17" font-weight="bold"')]
    for tick in (tick for tick in TICKS if low <= tick <= high):
        stroke = "#222" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{x_of(tick):.1f} {TOP - 6}V{bottom}" stroke="{stroke}"/>')
        parts.append(text(x_of(tick), bottom + 18, f"{tick:g}×", 'text-anchor="middle"'))
    for index, (workload, peer, ratio) in enumerate(rows):
        y = TOP + ROW * index
        fill = f'fill="{COLORS[peers.index(peer) % len(COLORS)]}"'
        left, right = sorted((x_of(1), x_of(ratio)))
        parts.append(text(16, y + 13, peer, f'{fill} font-weight="bold"'))
        parts.append(text(LABELS - 10, y + 13, workload, 'text-anchor="end"'))
        parts.append(f'<rect x="{left:.1f}" y="{y}" width="{right - left:.1f}" '
                     f'height="17" {fill}/>')
        parts.append(text(right + 6, y + 13, f"{ratio:g}×"))
    return "\n".join(parts) + "\n</svg>\n"


if __name__ == "__main__":
    (DOCS / "images" / "performance.svg").write_text(draw(read_rows()), encoding="utf-8")
