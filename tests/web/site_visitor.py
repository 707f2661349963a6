"""Someone at the static site, where the tables are in the browser itself."""

from copy import copy
from types import SimpleNamespace

import pytest

from tests.web.visitor import PHONE, Visitor, launch_options

PYTHON_STARTS_WITHIN_MS = 120_000

_CALL = """async ([method, path, body]) => {
  const { transport } = pageModule("transport/index.js");
  return transport.call(method, path, { body: body ?? undefined });
}"""
_FETCH_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return Boolean(registration.waiting);
}"""
_ROWS = """async (rows) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const opening = indexedDB.open("torreon", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("events", { keyPath: ["table", "version"] });
  const database = (await done(opening)).target.result;
  const store = database.transaction("events", "readwrite").objectStore("events");
  for (const row of rows) store.put(row);
  const all = (await done(store.getAll())).target.result;
  database.close();
  return all;
}"""


def site_launch(playwright):
    """Optimising WebAssembly would take most of each short visit's processor time."""
    options = launch_options(playwright)
    if options is None:
        pytest.skip("Chromium is not installed")
    return {**options, "args": [*options["args"], "--js-flags=--liftoff-only"]}


class SiteVisitor(Visitor):
    routes_probe = False

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.context.set_default_timeout(PYTHON_STARTS_WITHIN_MS)

    @classmethod
    def with_profile(cls, playwright, profile, url):
        """A browser that keeps its data in a folder, and so can be closed and started again."""

        def start(**options):
            launch = site_launch(playwright)
            return playwright.chromium.launch_persistent_context(profile, **launch, **options)

        return cls(SimpleNamespace(new_context=start), url, PHONE)

    def call(self, method, path, body=None):
        return self.page.evaluate(_CALL, [method, path, body])

    def view(self):
        return self.call("GET", f"api/tables/{self.table_id}")

    def record(self):
        return self.call("GET", f"api/tables/{self.table_id}/record")

    def stored_rows(self, adding=()):
        """Reaches the store as its first format has it, without the site's own code."""
        return self.page.evaluate(_ROWS, list(adding))

    def new_tab(self):
        """The same person, in another tab."""
        other = copy(self)
        other.page = self.context.new_page()
        return other

    def wait_until_on_device(self):
        self.unfold().button("Play offline").click()
        self.page.get_by_text("works with no connection").wait_for()
        self.button("Close").click()

    def fetch_update(self):
        """Has the browser look for a new release, and answers whether one is waiting."""
        return self.page.evaluate(_FETCH_UPDATE)
