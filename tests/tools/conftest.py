"""Each test runs the command line in a folder of its own."""

from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest
import yaml
from click.testing import CliRunner

from rulesdsl.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


class Import(NamedTuple):
    status: int
    output: str

    def read(self, kind):
        return yaml.safe_load(Path(f"new/{kind}.yaml").read_text(encoding="utf-8"))

    @property
    def routes(self):
        return [tuple(route.values()) for route in self.read("map")["routes"]]

    @property
    def cities(self):
        return self.read("map")["cities"]

    @property
    def stopped(self):
        return self.status == 2 and not Path("new").exists()


@pytest.fixture
def imported(run):
    """Imports into `new`. Each list is given as text or bytes."""

    def import_lists(routes, *options, **others):
        for name, content in {"routes": routes, **others}.items():
            Path(f"{name}.csv").write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
            options += (f"--{name.replace('tours', 'tickets')}", f"{name}.csv")
        result = run("import", "new", *options)
        return Import(result.exit_code, result.output)

    return import_lists
