"""Comparing folders."""


def snapshot(folder):
    """Every file under it, by relative path."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
