"""From the bytes of a file, however it was saved, to its text."""

import codecs
import re
from pathlib import Path

from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader.limits import FILE_BYTES, TOO_LARGE, Unreadable

_ADD_CITY = (
    "add:\n  cities: [{name: Québec, lat: 46.8, lon: -71.2}]\n  routes: [{from: Québec, to: Boston, length: 3}]\n"
)

BAD_ENCODING = Rule(
    "bad-encoding",
    "error",
    "A file is not Unicode text.",
    "In older encodings such as Windows-1252 the same byte is a different letter from one country to the next, "
    "so any reading of an accented name would be a guess.",
    'save the file as UTF-8 (in most editors: "Save as", then "Encoding")',
    bad={"map.yaml": _ADD_CITY.encode("cp1252")},
    good={"map.yaml": _ADD_CITY},
)
MERGE_CONFLICT = Rule(
    "merge-conflict",
    "error",
    "A file still has the marks of a merge conflict.",
    "Git found two versions of these lines and left both in the file for you to choose between.",
    "keep the version that you want, and delete the other and the <<<<<<<, ======= and >>>>>>> lines",
    bad={"rules.yaml": "<<<<<<< HEAD\nremove: [longest]\n=======\nremove: [ties]\n>>>>>>> theirs\n"},
    good={"rules.yaml": "remove: [longest]\n"},
)

# UTF-32's marks come first, since one of them starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CONFLICT = re.compile(r"^(<{7}|={7}|>{7})( .*)?$", re.MULTILINE)


def read_source(path: Path) -> Source:
    """Raises Unreadable."""
    with path.open("rb") as file:
        data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        message = f"{path.name} is larger than the limit of {FILE_BYTES // 1_000_000} MB"
        raise Unreadable(TOO_LARGE.at(Span(Source(path, ""), 0, 0), message))
    source = Source(path, _decode(path, data))
    _refuse_control_characters(source)
    _refuse_conflicts(source)
    return source


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:2].count(0) == 1:  # with no mark, YAML tells UTF-16 by the zero byte of its first character
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def plain_lines(text: str) -> str:
    """Also drops the marks that some programs put at the two ends of a file."""
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode(path: Path, data: bytes) -> str:
    encoding = encoding_of(data)
    try:
        return plain_lines(data.decode(encoding))
    except UnicodeDecodeError as error:
        at = len(plain_lines(data[: error.start].decode(encoding)))
        span = Span(Source(path, plain_lines(data.decode(encoding, "replace"))), at, at + 1)
        if b"\0" in data and encoding == "utf-8":
            message, span = f"{path.name} is not a text file", Span(Source(path, ""), 0, 0)
        elif encoding == "utf-8":
            letter = data[error.start : error.start + 1].decode("cp1252", "replace")
            message = f'{path.name} is not UTF-8: it may be Windows-1252, in which this character is "{letter}"'
        else:
            message = f"{path.name} starts as {encoding[:6].upper()}, but is damaged here"
        raise Unreadable(BAD_ENCODING.at(span, message)) from None


def _refuse_control_characters(source: Source) -> None:
    if match := _CONTROL.search(source.text):
        message = f"there is an invisible control character (U+{ord(match[0]):04X}) here"
        raise Unreadable(BAD_ENCODING.at(Span(source, *match.span()), message, "delete it, or type the line again"))


def _refuse_conflicts(source: Source) -> None:
    if match := _CONFLICT.search(source.text):
        raise Unreadable(MERGE_CONFLICT.at(Span(source, *match.span()), "this line marks an unfinished merge"))
