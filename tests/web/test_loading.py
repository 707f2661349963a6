"""The requests and bytes before the first roll, and that the bundle runs as modules do."""

import shutil

import pytest

from tests.support.server import Server
from tests.web.first_roll import EAGER_VISITOR, visit_eagerly
from torreon.server.bundle.build import build
from torreon.server.requests.pages import WEB

# At 1.6 Mbit/s, 20 kB take a tenth of a second.
MOST_BYTES = 165_000
MOST_REQUESTS = 23
APART = ["/js/kept-page.js", "/js/outages.js"]
FETCHED = """() => performance.getEntries()
  .filter(({ transferSize, startTime }) => transferSize && startTime < moments.offered * 1000)
  .map(({ name, transferSize }) => [new URL(name).pathname.replace(/^.v.\\w+/, ""), transferSize])
  .filter(([path]) => path !== "/later.js")"""

MODULES = {
    "js/main.js": """
import { even, LIMIT as limit } from "./even.js";
import * as slow from "./slow.js";
import name, {
  twice,
} from "./again.js";
import "./effect.js";
const { late } = await import("./sub/late.js");
window.outcome = [even(limit), slow.value, name, twice(2), window.effect, late(), slow.url];
""",
    "js/even.js": """
import { odd, early } from "./odd.js";
/**
 * Two comments, and code between them that must stay.
 */
export const LIMIT =
  /** @type {number} */ (4) + early;
/** The second. */
export function even(n) { return n ? odd(n - 1) : true; }
""",
    "js/odd.js": """
import { even, LIMIT } from "./even.js";
export const early = even(0) ? 2 : 1;
export function odd(n) { return n > LIMIT ? null : n ? even(n - 1) : false; }
""",
    "js/slow.js": """
export const value = (await import("./again.js")).twice(21);
export const url = import.meta.url.split("/").slice(-2).join("/");
""",
    "js/again.js": 'export { double as twice } from "./sub/double.js";\nexport default "again";',
    "js/sub/double.js": "const double = (n) => 2 * n;\nexport { double };",
    "js/effect.js": "window.effect = (window.effect ?? 0) + 1;",
    "js/sub/late.js": 'import "../effect.js";\nexport const late = () => window.effect;',
    "js/bundle/loader.js": (WEB / "js/bundle/loader.js").read_text(encoding="utf-8"),
    "css/one.css": "",
    "index.html": '<link rel="stylesheet" href="css/one.css">\n'
    '<script type="module" src="js/main.js"></script>',
}


def test_a_first_visit_is_small_and_a_second_asks_twice(browser, server):
    with browser.new_context(locale="en") as context:
        context.add_init_script(EAGER_VISITOR)
        tabs = [visit_eagerly(context, server.url) for _ in range(2)]
        first, second = (tab.evaluate(FETCHED) for tab in tabs)
        earlier_table = tabs[0].url.rpartition("/")[2]
    paths = [path for path, _ in first]
    assert len(paths) <= MOST_REQUESTS, paths
    assert sum(size for _, size in first) <= MOST_BYTES, first
    # Pictures and the features' styles hold nothing up.
    awaited = [path for path in paths if not path.endswith((".svg", ".css"))]
    assert sorted(awaited) == ["/", "/api/tables", "/api/words/en.json", "/first.js", *APART]
    # The home page also asks how the first visit's game stands, but waits for no answer.
    assert [path for path, _ in second if earlier_table not in path] == ["/", "/api/tables"]


def test_a_kept_page_gives_way_to_the_release_that_has_replaced_it(browser, tmp_path):
    package = shutil.copytree(WEB.parent, tmp_path / "src" / "torreon")
    main = package / "web/js/main.js"
    note_start = 'localStorage.drawn = `${localStorage.drawn ?? ""} RELEASE`;\n'
    source = main.read_text(encoding="utf-8") + note_start
    upgraded = Server(tmp_path / "home", env={"PYTHONPATH": str(package.parent)})
    with upgraded, browser.new_context() as context:
        for release in ("first", "second"):
            main.write_text(source.replace("RELEASE", release), encoding="utf-8")
            tab = context.new_page()
            tab.goto(upgraded.url, wait_until="commit")
            tab.wait_for_function("(name) => localStorage.drawn?.includes(name)", arg=release)
        assert tab.evaluate("localStorage.drawn") == " first second"
        assert tab.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"

        upgraded.kill()
        tab = context.new_page()
        tab.goto(upgraded.url)
        tab.wait_for_selector(".play")
        main.write_text(source.replace("RELEASE", "third"), encoding="utf-8")
        upgraded.start()
        tab.wait_for_function("() => localStorage.drawn.includes('third')")


def test_a_module_imported_by_its_address_is_the_one_that_the_page_runs(visit):
    say = "async () => (await import('./js/words.js')).t('towers.name')"
    assert visit(locale="es").page.evaluate(say) == "Torres"


@pytest.mark.parametrize("bundled", [False, True])
def test_modules_do_the_same_in_the_bundle_as_in_their_files(browser, bundled):
    files = {name: text.encode() for name, text in MODULES.items()}
    if bundled:
        bundle = build(files, {}, {})
        files = {f"v/{bundle.version}/{name}": file.plain for name, file in bundle.files.items()}
        files["index.html"] = bundle.page.encode()

    def answer(route):
        name = route.request.url.split("/", 3)[3]
        kind = "text/javascript" if name.endswith(".js") else "text/html"
        route.fulfill(body=files.get(name, b""), content_type=kind)

    with browser.new_context() as context:
        context.route("**/*", answer)
        page = context.new_page()
        page.goto("http://localhost/index.html")
        outcome = page.wait_for_function("() => window.outcome").json_value()
    assert outcome == [True, 42, "again", 4, 1, 1, "js/slow.js"]
