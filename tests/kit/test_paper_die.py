from collections import Counter
from itertools import combinations

import pytest

from torreon.kit.sheets.nets import edges, faces_for, net
from torreon.kit.sheets.paper_die import face_numbers

# By the number of faces: how many meet at each corner of the solid.
MEETING = {6: 3, 8: 4, 12: 3, 20: 5}


@pytest.mark.parametrize("sides", range(3, 21))
def test_every_number_is_on_as_many_faces(sides):
    numbers = face_numbers(sides)
    counts = Counter(number for number in numbers if number)
    assert len(numbers) == faces_for(sides)
    assert sorted(counts) == list(range(1, sides + 1))
    assert len(set(counts.values())) == 1


@pytest.mark.parametrize("faces", MEETING)
def test_the_net_closes_into_its_solid_with_one_tab_on_each_seam(faces):
    pattern = net(faces)
    assert len(pattern.faces) == faces
    # Each edge of the rim: the faces at its first corner, and whether it has a tab.
    rim = [
        (
            sum(abs(corner - start) < 1e-6 for face in pattern.faces for corner in face),
            any(abs(tab[0] - start) < 1e-6 for tab in pattern.tabs),
        )
        for start, _ in pattern.rim
    ]
    # A corner with all its faces zips together the two edges that meet there.
    while len(rim) > 2:
        full = next(index for index, (met, _) in enumerate(rim) if met == MEETING[faces])
        closing, opening, following, *rest = rim[full - 1 :] + rim[: full - 1]
        assert closing[1] != opening[1]
        rim = [(closing[0] + following[0], following[1]), *rest]
    assert [met for met, _ in rim] == [MEETING[faces]] * 2


@pytest.mark.parametrize("faces", MEETING)
def test_no_face_or_tab_lies_on_another(faces):
    pattern = net(faces)
    for one, other in combinations([*pattern.faces, *pattern.tabs], 2):
        assert _apart(one, other) or _apart(other, one)


def test_a_cubes_opposite_faces_add_up_to_seven():
    centres = [sum(face) / 4 for face in net(6).faces]
    in_line = [
        (one + 1, other + 1)
        for one, other in combinations(range(6), 2)
        if abs(abs(centres[one] - centres[other]) - 2) < 1e-6
    ]
    assert sorted(in_line) == [(1, 6), (2, 5), (3, 4)]


def _apart(convex, other):
    """Whether the other polygon is wholly outside one of the first one's edges."""
    return any(
        all(((corner - start) / (end - start)).imag < 1e-6 for corner in other)
        for start, end in edges(convex)
    )
