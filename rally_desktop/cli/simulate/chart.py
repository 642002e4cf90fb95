"""A simulation's report as a picture: columns of bar charts, in SVG or rasterised to PNG."""

from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path
from typing import NamedTuple

import resvg_py

from rally_desktop.cli import CommandError
from rally_desktop.cli.simulate.tables import headlines, seats_by_name
from rally_desktop.content.textfile import write_safely
from rally_desktop.core.phrases import clipped
from rally_desktop.table.simulation import Report
from rally_desktop.table.simulation.report import Wins

_COLUMN, _LABEL, _BAR, _ROW, _MARGIN = 520, 190, 250, 20, 30
_LONGEST_LABEL = 28
_INK, _PAPER, _BRASS, _BLUE = "#2b1f14", "#f2e7cd", "#d9ad4a", "#17344a"


class _Bar(NamedTuple):
    label: str
    share: float
    interval: tuple[float, float] | None = None


class _Panel(NamedTuple):
    title: str
    bars: list[_Bar]
    fair: float | None = None
    """Where a line marks an even share."""


def check_path(path: Path) -> None:
    if path.suffix.lower() not in (".png", ".svg"):
        raise CommandError(f"{path}: a chart's name must end in .png or .svg")
    if path.is_dir():
        raise CommandError(f"{path}: that is a folder")
    path.parent.mkdir(parents=True, exist_ok=True)


def write(report: Report, path: Path) -> None:
    svg = _svg(report)
    if path.suffix.lower() == ".svg":
        write_safely(path, svg.encode())
        return
    from rally_desktop.ui.paint.typefaces import FONT_FILES

    fonts = [FONT_FILES["regular"], FONT_FILES["bold"]]
    png = resvg_py.svg_to_bytes(svg_string=svg, font_files=fonts, skip_system_fonts=svg.isascii())
    write_safely(path, bytes(png))


def _columns(report: Report) -> list[list[_Panel]]:
    fair = 1 / len(report.seats)
    lengths = [
        _Bar(f"{rounds} rounds", games / report.games)
        for rounds, games in report.rounds.games.items()
    ]
    branches = [_Bar(f"{one.place}: {one.way}", one.share) for one in report.branches]
    cards = sorted(report.cards.items(), key=lambda pair: -pair[1].share)
    columns = [
        [
            _wins("Wins by seat", seats_by_name(report), fair),
            _wins("Wins by bot", report.levels if len(report.levels) > 1 else {}, fair),
            _wins("Wins by inventor", report.inventors, fair),
            _Panel("Length of the game", lengths),
            _Panel("Branches taken", branches, 0.5),
        ],
        [_Panel("Built or played, when picked", [_Bar(name, use.share) for name, use in cards])],
        [_wins("Its builder wins", {name: use.builders for name, use in cards}, fair)],
    ]
    filled = [[panel for panel in column if panel.bars] for column in columns]
    return [column for column in filled if column]


def _wins(title: str, wins: Mapping[str, Wins], fair: float) -> _Panel:
    bars = [
        _Bar(name, one.share, one.interval if one.played else None) for name, one in wins.items()
    ]
    return _Panel(title, bars, fair)


def _svg(report: Report) -> str:
    lines = [*headlines(report), "Whiskers are 95% confidence intervals; dashes, an even share."]
    shapes = [_text(_MARGIN, _MARGIN + _ROW * row, line) for row, line in enumerate(lines)]
    columns, bottom = _columns(report), 0
    for number, column in enumerate(columns):
        top = _MARGIN + _ROW * (len(lines) + 1)
        for panel in column:
            shapes += _panel(panel, _MARGIN + number * _COLUMN, top)
            top += _ROW * (len(panel.bars) + 3)
        bottom = max(bottom, top - _ROW)
    width = 2 * _MARGIN + len(columns) * _COLUMN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom}" '
        f'font-family="Alegreya Sans, sans-serif" font-size="15" fill="{_INK}">\n'
        f'<rect width="100%" height="100%" fill="{_PAPER}"/>\n' + "\n".join(shapes) + "\n</svg>\n"
    )


def _panel(panel: _Panel, left: int, top: int) -> Iterator[str]:
    yield _text(left, top, panel.title, 'font-size="19" font-weight="bold"')
    widest = max(max(bar.interval or (bar.share,)) for bar in panel.bars)
    start, scale = left + _LABEL, _BAR / (max(widest, panel.fair or 0) or 1)
    for row, (label, share, interval) in enumerate(panel.bars, 1):
        y = top + _ROW * row + 4
        yield _text(start - 8, y, clipped(label, _LONGEST_LABEL), 'text-anchor="end"')
        length = f"{share * scale:.1f}"
        yield f'<rect x="{start}" y="{y - 12}" width="{length}" height="14" fill="{_BRASS}"/>'
        if interval:
            low, high = (start + end * scale for end in interval)
            whisker = f"M{low:.1f} {y - 9}v8m0 -4H{high:.1f}m0 -4v8"
            yield f'<path d="{whisker}" stroke="{_BLUE}" fill="none"/>'
        yield _text(start + _BAR + 48, y, f"{share:.1%}", 'text-anchor="end"')
    if panel.fair:
        line = f"M{start + panel.fair * scale:.1f} {top + 8}v{_ROW * len(panel.bars) + 2}"
        yield f'<path d="{line}" stroke="{_INK}" stroke-dasharray="3 3"/>'


def _text(x: int, y: int, words: str, style: str = "") -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in words)
    return f'<text x="{x}" y="{y}" {style}>{escape(printable)}</text>'
