"""A script that reads a workbook on standard input and prints its sheets as JSON, with each date in a list."""

import io
import json
import sys
from contextlib import suppress

_MOST_MEMORY = 1 << 30


def _dump(most_cells: int) -> None:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a damaged size must not take the machine's memory
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    data = sys.stdin.buffer.read()
    is_xls = not data.startswith(b"PK")  # calamine refuses to tell an ods workbook's merged cells
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = []
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=is_xls)
            bottom, right = sheet.end or (0, 0)
            cells = sheet.to_python(skip_empty_area=False) if (bottom + 1) * (right + 1) <= most_cells else None
            merges = sheet.merged_cell_ranges if is_xls else []
            sheets.append((about.name, about.visible != SheetVisibleEnum.Visible, cells, merges))
    json.dump(sheets, sys.stdout, default=lambda date: [str(date)])


if __name__ == "__main__":
    _dump(int(sys.argv[1]))
