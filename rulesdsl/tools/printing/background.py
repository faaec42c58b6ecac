"""The designer's own picture, behind the board."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typst

from rulesdsl.common.errors import CannotRun

_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "png", b"\xff\xd8\xff": "jpeg"}


class Background(NamedTuple):
    format: str
    content: bytes

    @property
    def file_name(self) -> str:
        return f"background.{self.format}"

    @property
    def data_address(self) -> str:
        return f"data:image/{self.format};base64,{b64encode(self.content).decode()}"


def read_background(path: Path) -> Background:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise CannotRun(f"can't read the background {path}: {error.strerror}") from None
    format = next((name for start, name in _SIGNATURES.items() if content.startswith(start)), None)
    if format is None:
        raise CannotRun(f"the background {path} is not a PNG or JPEG picture. Save it as one of those")
    background = Background(format, content)
    if not _decodes(background):
        raise CannotRun(f"the background {path} is damaged. Save it again, as a PNG or JPEG picture")
    return background


def _decodes(background: Background) -> bool:
    """Within an SVG, a damaged picture would be left out without a word."""
    with TemporaryDirectory(prefix="rulesdsl-") as folder:
        Path(folder, background.file_name).write_bytes(background.content)
        source = Path(folder, "trial.typ")
        source.write_text(f'#image("{background.file_name}")', encoding="utf-8")
        try:
            typst.compile(source, format="png", ppi=1, ignore_system_fonts=True)
        except typst.TypstError:
            return False
    return True
