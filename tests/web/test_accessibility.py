import pytest

from tests.web.visitor import DESKTOP, PHONE

TABLES = [
    {"game": "three-towers", "start": "1.2.4,2.3,1/1.3.5,2.4,2 1 3,0 6"},
    {"game": "three-towers", "rules": {"zombie": True}, "dice": "real"},
    {"game": "towers"},
    {"game": "towers", "start": "30,1,0/4,3,3 1 choose"},
    {"game": "towers", "start": "8,1,1/4,3,3 1 aim:2"},
    {"game": "towers", "start": "8,1,1/0,0,0 1 over"},
]


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_no_violation(visit, size, scheme):
    visitor = visit(size=size, color_scheme=scheme)
    page = visitor.page
    faults = []
    for table in TABLES:
        faults += visitor.sit(seats=["human", "human"], **table).accessibility_faults()

    visitor.button("Menu").click()
    page.wait_for_selector("dialog")
    faults += visitor.accessibility_faults()
    for path, ready in (
        (f"/table/{visitor.table_id}/replay", ".replay"),
        ("/", ".home"),
        ("/new/three-towers?stone=9", ".setup"),
    ):
        visitor.go(path)
        page.wait_for_selector(ready)
        faults += visitor.accessibility_faults()
    assert faults == []
