import pytest

from torreon import TorreonError
from torreon.records import read_variant


@pytest.mark.parametrize("part", ["a", ' "a.#" ', "'='", '"\\""'])
@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "[[ {} ]]", "x = {{ y = '#', {} = 1 }}"])
def test_the_dots_of_a_key_count_as_nesting(line, part):
    with pytest.raises(TorreonError) as refused:
        read_variant('game = "towers"\n' + line.format(".".join([part] * 500)))
    assert refused.value.message.key == "error.file.too_deep"


def test_dots_in_a_comment_do_not():
    text = f'# {"." * 80}\n# {"One. " * 30}\ngame = "towers" # {"a." * 30}'
    assert read_variant(text).game().name == "towers"
