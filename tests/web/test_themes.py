"""The colours follow the device, unless the preference says otherwise."""

import pytest

INK = {"light": "rgb(51, 36, 26)", "dark": "rgb(243, 231, 207)"}


@pytest.mark.parametrize("device", ["light", "dark"])
def test_the_theme_is_the_devices_or_the_one_chosen(visit, device):
    page = visit(color_scheme=device).page
    for chosen, shown in (("auto", device), ("light", "light"), ("dark", "dark")):
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", chosen)
        style = "(name) => getComputedStyle(document.body)[name]"
        assert page.evaluate(style, "color") == INK[shown]
        assert page.evaluate(style, "colorScheme") == shown
