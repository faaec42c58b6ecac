"""Whether a stream can show color."""

import os
import sys
from typing import TextIO

_VIRTUAL_TERMINAL_PROCESSING = 0x0004


def shows_color(stream: TextIO) -> bool:
    wanted = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and enable_escapes(stream)


def enable_escapes(stream: TextIO) -> bool:
    """Windows' classic console prints escape codes as text until it is told to obey them."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(
            console.GetConsoleMode(handle, ctypes.byref(mode))
            and console.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
        )
    return True
