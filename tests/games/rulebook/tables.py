"""The tables that docs/rules.md must hold, made from the declarations."""

from torreon.engine.settings import setting_text
from torreon.language import catalogue
from torreon.terminal.rules import setting_range


def settings_and_presets(kind):
    words = catalogue("en")
    lines = ["| setting | default | range | mark | meaning |", "|---|---|---|---|---|"]
    for setting in kind.declared:
        meaning = words(f"{kind.name}.setting.{setting.name}.help")
        lines.append(
            f"| `{setting.name}` | `{str(setting.default).lower()}` | `{setting_range(setting)}`"
            f" | **{setting.mark}** | {meaning} |"
        )
    lines += ["", "| preset | settings | meaning |", "|---|---|---|"]
    for name, given in kind.presets.items():
        changes = ", ".join(f"`{setting_text(key, value)}`" for key, value in given.items())
        lines.append(f"| `{name}` | {changes} | {words(f'{kind.name}.preset.{name}.help')} |")
    return "\n".join(lines) + "\n\n"
