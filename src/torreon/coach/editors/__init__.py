"""Setting up a position one change at a time. Each game's editor is looked up by its name."""

from collections.abc import Mapping

from torreon.coach.editors.base import Editor
from torreon.coach.editors.three_towers import ThreeTowersEditor
from torreon.coach.editors.towers import TowersEditor

EDITORS: Mapping[str, Editor] = {"three-towers": ThreeTowersEditor(), "towers": TowersEditor()}
