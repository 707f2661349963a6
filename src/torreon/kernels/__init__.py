"""Compiled solvers and playouts. Tests hold each of them to the rules in `games`."""
