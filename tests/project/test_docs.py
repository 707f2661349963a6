import doctest
import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CONTRIBUTING.md", *sorted(CHECKOUT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/lab.md"])
def test_the_examples_run(page):
    blocks = re.findall(r"```pycon\n(.*?)```", (CHECKOUT / page).read_text("utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted > 0
    assert results.failed == 0


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {
        page: [(page.parent / target).resolve() for target in targets]
        for page in PAGES
        if (targets := re.findall(r"\]\((?!\w+:)([^)#]+)", page.read_text("utf-8")))
    }
    assert [target for targets in links.values() for target in targets if not target.exists()] == []
    assert {page.resolve() for page in PAGES[1:]} - set(links[PAGES[0]]) == set()


def test_every_link_to_a_section_finds_its_heading():
    for page in [*PAGES, CHECKOUT / "CHANGELOG.md"]:
        for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8")):
            text = (page.parent / file if file else page).read_text("utf-8").lower()
            titles = re.findall(r"^#+ (.+)", text, re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
            assert anchor in anchors, (page.name, file, anchor)


def test_every_benchmark_is_described():
    page = (CHECKOUT / "docs" / "benchmarks.md").read_text("utf-8")
    scripts = {script.stem for script in CHECKOUT.glob("benchmarks/[a-z]*.py")}
    assert set(re.findall(r"benchmarks[./](\w+)", page)) - {"md"} == scripts
