"""Rebuilds the data in src/torreon/games/*/bots/fitted. It needs the `lab` extra."""

import argparse
import time

from fitting import crowd, house_rules, networks, roughness, tables

PARTS = {
    "towers": networks.rebuild_towers,
    "towers-presets": networks.rebuild_towers_presets,
    "three-towers": networks.rebuild_three_towers,
    "three-towers-presets": networks.rebuild_three_towers_presets,
    "crowd": crowd.rebuild,
    "tables": tables.rebuild,
    "roughness": roughness.rebuild,
    "house-rules": house_rules.rebuild,
}

parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
parser.add_argument("--only", choices=PARTS, nargs="+", help="rebuild just these parts")
for name in parser.parse_args().only or PARTS:
    print(f"Fitting: {name}", flush=True)
    started = time.process_time()
    PARTS[name]()
    print(f"  {time.process_time() - started:.0f} s of processor time", flush=True)
