"""Every rule in the package, whichever part of it reports the rule."""

import importlib
import pkgutil
import re

import pytest
from click.testing import CliRunner

import rulesdsl
from rulesdsl.cli import main
from rulesdsl.common.diagnostics.rules import Rule
from rulesdsl.compiler.checks.catalogue import all_rules
from rulesdsl.tools.lint.explanations import REGENERATE, manual_page
from tests.lint.helpers import codes, found_in
from tests.support.games import ROOT

each_rule = pytest.mark.parametrize("rule", all_rules().values(), ids=list(all_rules()))


def write_example(folder, rule, files):
    folder.mkdir()
    if "game.yml" not in files:
        files = {"game.yaml": f"format: 1\nname: Example\nextends: {rule.base}\n", **files}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return folder


def test_the_catalogue_has_every_rule_in_the_source_and_no_code_is_used_twice():
    names = [module.name for module in pkgutil.walk_packages(rulesdsl.__path__, "rulesdsl.")]
    modules = [importlib.import_module(name) for name in names if not name.endswith("__main__")]
    rules = {id(value): value for module in modules for value in vars(module).values() if isinstance(value, Rule)}
    assert sorted(rule.code for rule in rules.values()) == list(all_rules())


@each_rule
def test_a_rule_has_its_texts(rule):
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", rule.code)
    assert rule.summary.endswith(".") and rule.why.endswith(".") and rule.fix
    assert rule.bad and rule.bad != rule.good


@each_rule
def test_the_bad_example_fires(rule, tmp_path):
    found = found_in(write_example(tmp_path / "example", rule, rule.bad))
    assert rule.code in codes(found)
    for diagnostic in found:
        assert diagnostic.message and diagnostic.help
        assert diagnostic.span.source.path.is_relative_to(tmp_path), "it points into a bundled game"


@each_rule
def test_the_mended_example_is_clean(rule, tmp_path):
    found = found_in(write_example(tmp_path / "example", rule, rule.good))
    assert [(diagnostic.code, diagnostic.message) for diagnostic in found] == []


def test_the_manual_page_is_fresh():
    assert (ROOT / "docs/lint-rules.md").read_text(encoding="utf-8") == manual_page(), f"run `{REGENERATE}`"


def test_explain_gives_what_why_examples_and_the_fix():
    result = CliRunner().invoke(main, ["explain", "ticket-points"])
    assert result.exit_code == 0
    assert result.output.startswith("warning[ticket-points]: A ticket's points are far")
    for part in ("learns from the deck", "To mend it,", "points: 8}", "points: 15}", "allow: [ticket-points]"):
        assert part in " ".join(result.output.split())


def test_explain_takes_a_code_as_lint_prints_it():
    assert CliRunner().invoke(main, ["explain", "error[unknown-city]:"]).output.startswith("error[unknown-city]: ")


def test_explain_suggests_the_nearest_code():
    result = CliRunner().invoke(main, ["explain", "unkown-city"])
    assert result.exit_code == 2
    assert 'did you mean "unknown-city"?' in result.output


def test_explain_alone_lists_the_codes():
    lines = CliRunner().invoke(main, ["explain"]).output.splitlines()
    assert [line.split()[0] for line in lines] == list(all_rules())
