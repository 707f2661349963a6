"""The requests and bytes before the first roll, with the bundle as it is shipped."""

from tests.web.first_roll import EAGER_VISITOR, visit_eagerly

# At 1.6 Mbit/s, 20 kB take a tenth of a second.
MOST_BYTES = 165_000
# The page waits for no answer to this.
IN_BACKGROUND = "/api/household/sync"
FETCHED = """() => performance.getEntries()
  .filter(({ transferSize, startTime }) => transferSize && startTime < moments.offered * 1000)
  .map(({ name, transferSize }) => [new URL(name).pathname.replace(/-\\w{8}/, ""), transferSize])"""


def test_a_first_visit_is_small_and_a_second_asks_twice(browser, server):
    with browser.new_context(locale="en") as context:
        context.add_init_script(EAGER_VISITOR)
        tabs = [visit_eagerly(context, server.url) for _ in range(2)]
        first, second = (tab.evaluate(FETCHED) for tab in tabs)
    assert sum(size for _, size in first) <= MOST_BYTES, first
    assert sorted(path for path, _ in first if path != IN_BACKGROUND) == [
        *("/", "/api/tables"),
        *("/assets/app.css", "/assets/app.js", "/assets/watchdog.js"),
        *("/data/games.json", "/data/words/en.json"),
    ]
    assert [path for path, _ in second if path != IN_BACKGROUND] == ["/", "/api/tables"]
