"""The HTTP and WebSocket host of tables.

A module `routes/NAME.py` with a `router` adds routes; `context.py` holds what they can ask for.
"""
