"""The manual's links, its index and its gallery."""

import re

from rulesdsl.cli import main
from tests.support.games import CONTENT, ROOT

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def prose_of(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def links_on(page):
    """Each as a file and an anchor."""
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', re.sub(r"`.*?`", "", prose_of(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def anchors_on(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    anchors = {page: anchors_on(page) for page in [README, *PAGES]}
    broken = [
        (page.name, target.name, anchor)
        for page in anchors
        for target, anchor in links_on(page)
        if not target.exists() or (anchor and anchor not in anchors[target])
    ]
    assert broken == []


def test_every_page_that_the_code_names_exists():
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "rulesdsl").rglob("*.py"))
    named = {name for text in texts for name in re.findall(r"docs/([\w-]+\.md)", text)}
    assert "clauses.md" in named and named <= {page.name for page in PAGES}


def test_the_readme_names_every_page_and_command():
    assert set(PAGES) <= {target for target, _ in links_on(README)}
    assert set(main.list_commands(None)) <= set(re.findall(r"`(\w+)`", prose_of(README)))


def test_the_gallery_has_every_board():
    shown = {target.stem for target, _ in links_on(ROOT / "docs" / "boards.md") if target.suffix == ".jpg"}
    assert shown == {game.parent.name for game in CONTENT.glob("*/game.yaml")} - {"city", "classic", "rails-and-sails"}
