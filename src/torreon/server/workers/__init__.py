"""Slow work, which runs in other processes so that it holds up no table."""
