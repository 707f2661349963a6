"""The HTTP and WebSocket host of tables.

A module `routes/NAME.py` with a `router` adds routes. They ask for what they need by the types in
`requests/context.py`.
"""
