"""Verdicts and sheets as HTML with SVG charts. It is built as a tree, so text stays text.

Charts are laid out in percentages, so they fit any screen while their lettering keeps its size.
"""

import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from torreon.lab.reporting.report import Section
from torreon.lab.reporting.sheets import Column, EstimateText, Line, Sheet
from torreon.lab.reporting.verdicts import Verdict

# Line drawings, 24 units square.
_SCALES = "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z"
_CLOCK = "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 3"
_TICK = "M5 13l5 5L19 7"
_WARNING = "M12 5v9M12 19v.1"
_SIGNS = {
    "fairness": _SCALES,
    "fairest": _SCALES,
    "length": _CLOCK,
    "shortest": _CLOCK,
    "longest": _CLOCK,
    "skill": "M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.5-5.6-3.3-5.6 3.3L7.7 14 3 9.7 9.3 9z",
    "strategy": "M4 11a8 8 0 0 1 15-3M19 3v5h-5M20 13a8 8 0 0 1-15 3M5 21v-5h5",
    "choices": "M12 21v-8L5 5M12 13l7-8M5 10V5h5M19 10V5h-5",
    "comebacks": "M3 11l6 7L21 6M15 6h6v6",
    "proposal": _TICK,
}

_PLOT_TOP, _PLOT_HEIGHT, _CHART_HEIGHT = 28, 110, 178
_MOST_LABELS = 7


def tag(name: str, /, *children: Element | str | None, **attributes: object) -> Element:
    """Makes an element. `name` may carry a class, as in "p.note"; `aria_label` is `aria-label`."""
    name, _, classes = name.partition(".")
    element = Element(name, {key.replace("_", "-"): str(each) for key, each in attributes.items()})
    if classes:
        element.set("class", classes.replace(".", " "))
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element


def tree(element: Element) -> list[object]:
    """Turns an element into JSON for the game's page: its name, attributes, then children."""
    children: list[object] = [element.text]
    for child in element:
        children += [tree(child), child.tail]
    return [element.tag, element.attrib, *filter(None, children)]


def section_elements(
    findings: Section | None, comparison: Section | None, heading: str = "h3"
) -> list[Element]:
    """Lays out a report's sections: the verdicts of the first, and then the sheets of both."""
    first = findings or comparison
    elements = [verdict_list(first.verdicts)] if first and first.verdicts else []
    if comparison:
        elements += [_sheet_card(sheet, heading) for sheet in comparison.sheets]
    if findings:
        elements.append(sheet_grid(findings.sheets, heading))
    return elements


def verdict_list(verdicts: Sequence[Verdict]) -> Element:
    items = [
        tag(
            f"li.lab-verdict.lab-{verdict.tone}",
            _sign(verdict),
            tag("strong", verdict.headline),
            tag("p", verdict.text),
            tag("small", verdict.basis),
        )
        for verdict in verdicts
    ]
    return tag("ul.lab-verdicts", *items)


def _sign(verdict: Verdict) -> Element:
    drawing = _WARNING if verdict.tone == "warning" else _SIGNS.get(verdict.topic, _WARNING)
    return tag("svg.lab-sign", tag("path", d=drawing), viewBox="-5 -5 34 34", aria_hidden="true")


def sheet_grid(sheets: Sequence[Sheet], heading: str) -> Element:
    return tag("div.lab-sheets", *(_sheet_card(sheet, heading) for sheet in sheets))


def _sheet_card(sheet: Sheet, heading: str) -> Element:
    heads = [tag("th", head, scope="col") if head else tag("td") for head in sheet.heads]
    table = tag(
        "table",
        tag("thead", tag("tr", tag("td"), *heads)) if any(sheet.heads) else None,
        tag("tbody", *map(_row, sheet.lines)),
    )
    # A wide table scrolls on a phone, which a keyboard can do only if it takes the focus.
    scrolling = {"tabindex": 0, "role": "group", "aria_label": sheet.title}
    return tag(
        "section.lab-sheet",
        tag(heading, sheet.title),
        _histogram(sheet.histogram, sheet.axis) if sheet.histogram else None,
        tag("div.lab-table", table, **(scrolling if len(heads) > 2 else {})),
        tag("p.lab-note", sheet.note) if sheet.note else None,
    )


def _row(line: Line) -> Element:
    label = tag("th", line.label, _bar(line), scope="row")
    return tag("tr", label, *map(_figure, line.figures))


def _figure(figure: EstimateText) -> Element:
    return tag("td", tag("b", figure.text), " ", tag("small", figure.interval))


def _across(part: float) -> str:
    return f"{part * 100:.2f}%"


def _bar(line: Line) -> Element | None:
    if line.bar is None:
        return None
    value, low, high = map(_across, line.bar)
    mark = None if line.mark is None else _across(line.mark)
    return tag(
        "svg.lab-bar",
        tag("rect.lab-track", y=3, width="100%", height=10, rx=3),
        tag("rect.lab-fill", y=3, width=value, height=10, rx=3),
        tag("line.lab-whisker", x1=low, x2=high, y1=8, y2=8),
        tag("line.lab-mark", x1=mark, x2=mark, y1=0, y2=16) if mark else None,
        height=16,
        aria_hidden="true",
    )


def _histogram(columns: Sequence[Column], axis: str) -> Element:
    tallest = max(column.share for column in columns)
    slot, floor = 1 / len(columns), _PLOT_TOP + _PLOT_HEIGHT
    every = math.ceil(len(columns) / _MOST_LABELS)
    chart = tag("svg.lab-histogram", height=_CHART_HEIGHT, role="img", aria_label=axis)
    for index, column in enumerate(columns):
        height = max(1.0, _PLOT_HEIGHT * column.share / tallest) if column.share else 0.0
        chart.append(
            tag(
                "rect.lab-fill.lab-unusual" if column.unusual else "rect.lab-fill",
                tag("title", column.caption),
                x=_across((index + 0.06) * slot),
                y=f"{floor - height:.1f}",
                width=_across(0.88 * slot),
                height=f"{height:.1f}",
                rx=2,
            )
        )
        middle = _across((index + 0.5) * slot)
        # Counted from the right, so that the last column, which is unlike the rest, has its label.
        if (len(columns) - 1 - index) % every == 0:
            chart.append(tag("text", column.label, x=middle, y=floor + 16))
        if column.share == tallest:
            chart.append(tag("text", column.percent, x=middle, y=_PLOT_TOP - 6))
    chart.append(tag("line.lab-axis", x1=0, x2="100%", y1=floor, y2=floor))
    chart.append(tag("text", axis, x="50%", y=_CHART_HEIGHT - 5))
    return chart
