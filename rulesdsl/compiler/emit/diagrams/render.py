"""DOT to SVG, by pygraphviz or else by a Graphviz on the system."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import graphviz

from rulesdsl.common.errors import CannotRun

# Graphviz's version and our node names. Text that looks like these is escaped, and so does not match.
_CLUTTER = re.compile(r"<!--.*?-->\n?|<title>[^<]*</title>\n?|(?<=<g) id=\"[^\"]*\"", re.DOTALL)
_FONT = re.compile(r'font-family="Helvetica[^"]*"')
_SAME_WIDTH_FONTS = 'font-family="Helvetica,Arial,Liberation Sans,sans-serif"'


def render_svg(dot: str) -> str | None:
    """One <svg> element, or None if there is no Graphviz."""
    svg = _by_library(dot) or _by_program(dot)
    if svg is None:
        return None
    text = _CLUTTER.sub("", svg.decode("utf-8").replace("\r\n", "\n"))
    return _FONT.sub(_SAME_WIDTH_FONTS, text[text.index("<svg") :])


def can_render() -> bool:
    return render_svg("graph {layout=nop2}") is not None


def _by_library(dot: str) -> bytes | None:
    try:
        import pygraphviz

        with _quiet():
            return bytes(pygraphviz.AGraph(string=dot).draw(format="svg", prog="nop2"))
    except (ImportError, OSError, ValueError):  # not installed, or without a library or plug-in that it needs
        return None


def _by_program(dot: str) -> bytes | None:
    try:
        return bytes(graphviz.pipe("dot", "svg", dot.encode("utf-8"), quiet=True))
    except graphviz.ExecutableNotFound:
        return None
    except graphviz.CalledProcessError as error:
        said = (error.stderr or b"").decode("utf-8", "replace").strip()
        raise CannotRun(f"Graphviz's dot program failed; reinstall Graphviz, with its neato plug-in.\n{said}") from None


@contextmanager
def _quiet() -> Iterator[None]:
    """The bundled font library complains of the system's settings on standard error, from C."""
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
