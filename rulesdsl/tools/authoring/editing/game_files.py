"""A game's own files, open for editing. Its bases are never written."""

from pathlib import Path
from typing import Any

from rulesdsl.common.diagnostics.spans import Source, Span
from rulesdsl.compiler.loader.decoding import read_source
from rulesdsl.compiler.loader.files import find_file
from rulesdsl.compiler.loader.limits import Unreadable
from rulesdsl.tools.authoring.editing.file_edits import ChangedMeanwhile, FileEdit, content_of, saved_like
from rulesdsl.tools.authoring.editing.plain_data import KeyPath
from rulesdsl.tools.authoring.editing.yaml_document import CannotEdit, YamlDocument
from rulesdsl.tools.authoring.yaml_writer import SCHEMA_FOLDER, YamlFile


class GameFiles:
    """Nothing is written here: pass `edits()` to `apply_edits`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: dict[str, YamlDocument] = {}
        self._before: dict[str, tuple[bytes | None, str]] = {}
        self._as_loaded: dict[Source, YamlDocument] = {}

    def __getitem__(self, kind: str) -> YamlDocument:
        """Such as "map". A file that the game lacks starts empty, and is made only if something is put in it."""
        if kind not in self._open:
            path = find_file(self.folder, kind) or self.folder / f"{kind}.yaml"
            data = content_of(path)
            try:
                text = self._heading(kind) if data is None else read_source(path).text
            except Unreadable as error:
                raise CannotEdit(f"{error.diagnostics[0].span}: {error.diagnostics[0].message}") from None
            self._open[kind], self._before[kind] = YamlDocument(path, text), (data, text)
        return self._open[kind]

    def _heading(self, kind: str) -> str:
        return YamlFile(kind).text if (self.folder / SCHEMA_FOLDER / f"{kind}.schema.json").is_file() else ""

    def path_of(self, kind: str, span: Span) -> KeyPath:
        """Where, in one of these files, the value is that the model read at a span."""
        path = self._loaded(span.source).path_at(span.start, span.end)
        if self[kind].path != span.source.path or self._before[kind][1] != span.source.text or path is None:
            raise ChangedMeanwhile(f"{span.source.path.name} has changed since it was read, so nothing was written")
        return path

    def value_at(self, span: Span) -> Any:
        """What is written at a span, in this game or in a base."""
        loaded = self._loaded(span.source)
        path = loaded.path_at(span.start, span.end)
        return None if path is None else loaded.get(path)

    def _loaded(self, source: Source) -> YamlDocument:
        if source not in self._as_loaded:
            self._as_loaded[source] = YamlDocument(source.path, source.text)
        return self._as_loaded[source]

    def edits(self) -> list[FileEdit]:
        return [
            FileEdit(self[kind].path, data, saved_like(data, self[kind].text))
            for kind, (data, text) in self._before.items()
            if self[kind].text != text
        ]
