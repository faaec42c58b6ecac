"""SVG in millimetres. A designer's words enter only through `element` and `escaped`."""

from collections.abc import Iterable, Sequence
from xml.sax.saxutils import escape

from rulesdsl.common.text import one_line
from rulesdsl.compiler.emit.diagrams.geometry import Point, Rect

Value = str | float | None
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_NAMESPACES += ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'


def number(value: float, places: int = 2) -> str:
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def escaped(words: str) -> str:
    return escape(one_line(words, len(words)), {'"': "&quot;"})


def element(name: str, inside: str = "", /, **attributes: Value) -> str:
    """`stroke_width` is written as stroke-width, and `xlink__href` as xlink:href. None leaves an attribute out."""
    written = "".join(
        f' {key.replace("__", ":").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def _value(value: str | float) -> str:
    return escape(value, {'"': "&quot;"}) if isinstance(value, str) else number(value)


def document(view: Rect, parts: Iterable[str]) -> str:
    size = f'width="{number(view.width)}mm" height="{number(view.height)}mm"'
    box = " ".join(map(number, (view.left, view.top, view.width, view.height)))
    return "\n".join([f'<svg {_NAMESPACES} {size} viewBox="{box}" stroke-linejoin="round">', *parts, "</svg>\n"])


def placed(parts: Iterable[str], at: Point = 0j, angle: float = 0, scale: float = 1, **attributes: Value) -> str:
    """A group, scaled and turned about its own origin, which then goes to `at`."""
    moves = [f"translate({_pair(at)})"] * bool(at) + [f"rotate({number(angle)})"] * bool(angle)
    moves += [f"scale({number(scale, 5)})"] * (scale != 1)
    return element("g", "".join(parts), transform=" ".join(moves) or None, **attributes)


def clipped_to(name: str, box: Rect, parts: Iterable[str]) -> str:
    """`name` must be unique in the document, unless it is for the same box."""
    return element("clipPath", rect(box), id=name) + element("g", "".join(parts), clip_path=f"url(#{name})")


def rect(box: Rect, radius: float = 0, **looks: Value) -> str:
    return element("rect", x=box.left, y=box.top, width=box.width, height=box.height, rx=radius or None, **looks)


def circle(center: Point, radius: float, **looks: Value) -> str:
    return element("circle", cx=center.real, cy=center.imag, r=radius, **looks)


def polygon(points: Sequence[Point], **looks: Value) -> str:
    return element("path", d=f"M{' '.join(map(_pair, points))}Z", **looks)


def lines(paths: Iterable[Sequence[Point]], stroke: str, width: float, **looks: Value) -> str:
    data = "".join(f"M{' '.join(map(_pair, points))}" for points in paths)
    return element("path", d=data, fill="none", stroke=stroke, stroke_width=width, **looks) if data else ""


def _pair(point: Point) -> str:
    return f"{number(point.real)},{number(point.imag)}"
