"""The bytes of workbooks to import, whole or damaged."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(rows, change=lambda book: None, xml=("", "")):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(data := io.BytesIO())
    archive = zipfile.ZipFile(data)
    files = {
        name: archive.read(name).decode().replace("<v></v>", "<v/>").replace("<v />", "<v/>")
        for name in archive.namelist()
    }
    return zipped({name: text.replace(*xml) for name, text in files.items()})


def ods(rows, last_row=""):
    """A cell that is None is merged with the one above it, which is given as a tuple of its text and its height."""

    def cell(value):
        if value is None:
            return "<table:covered-table-cell/>"
        if isinstance(value, tuple):
            return cell(value[0]).replace(" ", f' table:number-rows-spanned="{value[1]}" ', 1)
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        if value.startswith("="):
            return f'<table:table-cell table:formula="of:{value}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'

    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    body = "".join(
        f"<table:table-row {last_row if row is rows[-1] else ''}>{''.join(map(cell, row))}</table:table-row>"
        for row in rows
    )
    content = (
        f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="Board">{body}'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def damaged(data, dice):
    if data.startswith(b"PK") and dice.random() < 0.7:  # past the archive's checksums
        archive = zipfile.ZipFile(io.BytesIO(data))
        files = {name: archive.read(name) for name in archive.namelist()}
        part = next(name for name in files if name.endswith(("content.xml", "sheet1.xml")))
        return zipped(files | {part: _with_wrong_bytes(files[part], dice)})
    return _with_wrong_bytes(data, dice)


def _with_wrong_bytes(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        start = dice.randrange(len(data) or 1)
        patches = [b"", dice.randbytes(1), dice.randbytes(4), *(bytes([each]) for each in b'"[]{}\t\n ,0'), b"null"]
        patch = dice.choice(patches)
        data[start : start + dice.choice([len(patch), len(patch), 5])] = patch
    return bytes(data)
