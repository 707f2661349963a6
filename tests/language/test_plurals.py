import gettext

import pytest
from babel.messages.plurals import PLURALS

from torreon.language.plurals import read_plurals

RULES = [*sorted(set(PLURALS.values())), (2, "!(n/2-n*0+0)")]
COUNTS = [*range(130), 1000, 1001, 10**6]


@pytest.mark.parametrize(("forms", "rule"), RULES)
def test_real_rules_pick_the_forms_that_gettext_picks(forms, rule):
    ours, theirs = read_plurals(f"nplurals={forms}; plural={rule};"), gettext.c2py(rule)
    assert list(map(ours.form, COUNTS)) == list(map(theirs, COUNTS))


@pytest.mark.parametrize("rule", ["(n", "n ? 1", "n >", "n n", "m", "n/0", "n", "EXPRESSION", " "])
def test_a_broken_rule_is_refused(rule):
    with pytest.raises(ValueError, match="Plural-Forms"):
        read_plurals(f"nplurals=2; plural={rule};")
