import pytest
from babel.messages.plurals import PLURALS

from torreon.language.folders import read_plurals


@pytest.mark.parametrize(("forms", "rule"), sorted(set(PLURALS.values())))
def test_above_100_the_last_two_digits_decide_as_the_page_assumes(forms, rule):
    plurals = read_plurals(f"nplurals={forms}; plural={rule};")
    # A few languages have a form for round thousands or millions, which the page does not pick.
    counts = [*range(200, 1000), *range(1001, 1200), 54_321]
    assert [plurals.table[100 + n % 100] for n in counts] == list(map(plurals.form, counts))


@pytest.mark.parametrize("rule", ["(n", "n ? 1", "n >", "n n", "m", "n/0", "n", "EXPRESSION", " "])
def test_a_broken_rule_is_refused(rule):
    with pytest.raises(ValueError, match="Plural-Forms"):
        read_plurals(f"nplurals=2; plural={rule};")
