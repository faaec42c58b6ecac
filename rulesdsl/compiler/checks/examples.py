"""Pieces of the example games in the rules' explanations."""


def settings(*lines: str, base: str = "usa") -> dict[str, str]:
    return {"game.yaml": "\n".join(["format: 1", "name: Example", f"extends: {base}", *lines, ""])}


def clauses(*lines: str) -> dict[str, str]:
    return {"rules.yaml": "rules:\n" + "".join(f"  {line}\n" for line in lines)}


def tokens(*lines: str) -> dict[str, str]:
    return {"tokens.yaml": "tokens:\n" + "".join(f"  {line}\n" for line in lines)}


def added(**lists: list[str]) -> dict[str, str]:
    """Files that add cities, routes, tickets or tours, each given as what goes between its braces."""
    files: dict[str, str] = {}
    for key, entries in lists.items():
        name = "map.yaml" if key in ("cities", "routes") else "tickets.yaml"
        files[name] = files.get(name, "add:\n") + f"  {key}:\n" + "".join(f"    - {{{entry}}}\n" for entry in entries)
    return files
