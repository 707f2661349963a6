"""Rebuilds the data in src/torreon/bots/*/fitted. It needs the `lab` extra."""

import argparse

from fitting import formulas, roughness, tables

PARTS = {"formulas": formulas.rebuild, "tables": tables.rebuild, "roughness": roughness.rebuild}

parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
parser.add_argument("--only", choices=PARTS, help="rebuild just this part")
only = parser.parse_args().only
for name, rebuild in PARTS.items():
    if only in (None, name):
        print(f"Fitting the {name}...", flush=True)
        rebuild()
