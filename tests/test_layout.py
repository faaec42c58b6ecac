"""What the import contracts in pyproject.toml can't say."""

import ast
import subprocess
import sys
from collections import defaultdict

from tests.support.games import ROOT

SOURCE = ROOT / "rulesdsl"
LINT_THEN_LIST_MODULES = """
import sys
from rulesdsl.cli import main
try:
    main(["lint", "content/world", "--format", "json"])
finally:
    print(*sys.modules, file=sys.stderr)
"""


def is_twin_pair(paths):
    """One thing as the compiler knows it, and as an engine does: a Route, say."""
    homes = (SOURCE / "compiler" / "model", SOURCE / "kernel")
    return len(paths) == 2 and all(any(path.is_relative_to(home) for path in paths) for home in homes)


def test_no_two_unrelated_classes_share_a_name():
    homes = defaultdict(list)
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name.lstrip("_")].append(path)
    assert is_twin_pair(homes["Route"])
    assert {name: paths for name, paths in homes.items() if len(paths) > 1 and not is_twin_pair(paths)} == {}


def test_lint_imports_no_other_tool():
    done = subprocess.run([sys.executable, "-c", LINT_THEN_LIST_MODULES], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert {name.split(".")[2] for name in done.stderr.split() if name.startswith("rulesdsl.tools.")} == {"lint"}
