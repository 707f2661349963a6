"""A visitor who wants to play at once, for the benchmark of loading and the test of its counts."""

from tests.web.visitor import PATIENCE_MS

# Taps "Play" and then "Roll", each as soon as it is there. `moments` has the seconds.
EAGER_VISITOR = """
window.moments = {};
const appears = (name, selector) => new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    const found = document.querySelector(selector);
    if (!found) return;
    watcher.disconnect();
    moments[name] = performance.now() / 1000;
    resolve(found);
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
});
appears("home", ".play").then((play) => play.click());
appears("offered", "[data-move='roll']").then((roll) => roll.click());
appears("rolled", ".stage[data-version='2']");
"""


def visit_eagerly(context, url, patience_ms=PATIENCE_MS):
    """In a new tab, which it answers with. The context must have `EAGER_VISITOR`."""
    page = context.new_page()
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.moments?.rolled", polling=100, timeout=patience_ms)
    return page
