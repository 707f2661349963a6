import shutil
from pathlib import Path

from playwright.sync_api import expect

import torreon
from tests.language.made_up import CODE, ROOT, SAYINGS
from tests.support.server import Server

SAY = """async (messages) => {
  const { say, decimal, percent } = pageModule("words.js");
  return [...messages.map((message) => say(message)), decimal(1234.5), percent(0.25)];
}"""


def test_a_folder_copied_into_the_package_is_a_language_of_the_page(visit, tmp_path):
    package = shutil.copytree(Path(torreon.__file__).parent, tmp_path / "copy" / "torreon")
    shutil.copytree(ROOT / "catalogues" / CODE, package / "language" / "catalogues" / CODE)
    with Server(tmp_path, env={"PYTHONPATH": str(package.parent)}) as server:
        visitor = visit(url=server.url, locale="es-MX")
        expect(visitor.page.get_by_role("heading", name="Las Tres Torres")).to_be_visible()
        visitor.button("Zorbish").click()
        expect(visitor.page.get_by_role("heading", name="Zorbs")).to_be_visible()
        visitor.page.reload()
        expect(visitor.page.locator("html")).to_have_attribute("lang", CODE)
        said = visitor.page.evaluate(SAY, [message.to_json() for message, _ in SAYINGS])
        assert said == [*(text for _, text in SAYINGS), "1’234·5", "%25"]
