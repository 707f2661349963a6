"""The lint against browser data finds what the oldest browsers lack, and nothing else."""

import re
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]

TOO_NEW = {
    "css": [
        "a { color: light-dark(red, blue) }",
        "a { --ink: color-mix(in srgb, red, blue) }",
        "a { color: rgb(from red r g b) }",
        "a { user-select: none }",
        "a { text-wrap: balance }",
        "a { grid-template-rows: subgrid }",
        "a { height: 2lh }",
        "a { & b { top: 0 } }",
        "a { .b { top: 0 } }",
        "a:popover-open { top: 0 }",
        "@starting-style { a { top: 0 } }",
        "@media (width < 600px) { a { top: 0 } }",
    ],
    "js": [
        "Object.groupBy([], String);",
        "Promise.withResolvers();",
        "new Set().union(new Set());",
        "[1].toSorted();",
        "[1].values().map(String);",
        "AbortSignal.any([]);",
        "URL.canParse('');",
        "document.body.checkVisibility();",
        "document.querySelector('a')?.showPopover();",
        "navigator.wakeLock.request();",
        "requestIdleCallback(() => {});",
        "new CompressionStream('gzip');",
        "new Intl.Segmenter();",
        "/(?<=a)b/.test('');",
        "/a/v.test('');",
        "class Early { static {} }",
        "addEventListener('scrollend', () => {});",
        "html('div', { popover: true });",
    ],
}
FINE = {
    "css": [
        "a { -webkit-user-select: none; user-select: none; height: 100dvh }",
        "a:has(b) { color: var(--light, red) }",
        "a { text-wrap: balance /* Where supported. */ }",
        "@supports (height: 1lh) { a { height: 1lh } }",
    ],
    "js": [
        "[1].findLast(Boolean);",
        "navigator.wakeLock?.request();",
        "({ union() {} }).union();",
        "requestIdleCallback(() => {}); // Where supported.",
    ],
}


def test_exactly_the_lines_that_are_too_new_are_reported(tmp_path):
    if not (CHECKOUT / "node_modules" / "@mdn").exists():
        pytest.skip("the browser data is not installed: it needs npm")
    lines = {kind: TOO_NEW[kind] + FINE[kind] for kind in TOO_NEW}
    for kind, source in lines.items():
        (tmp_path / f"sample.{kind}").write_text("\n".join(source))

    lint = ["node", CHECKOUT / "tools" / "browsers" / "lint.mjs", tmp_path]
    done = subprocess.run(lint, capture_output=True, encoding="utf-8")

    found = re.findall(r"sample\.(\w+):(\d+): ", done.stderr)
    reported = {lines[kind][int(number) - 1] for kind, number in found}
    assert reported == {*TOO_NEW["css"], *TOO_NEW["js"]}, done.stderr
    assert done.returncode == 1
