import doctest
import re
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CONTRIBUTING.md", *sorted(CHECKOUT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/lab.md", "docs/environments.md", "docs/solver.md"]
)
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
