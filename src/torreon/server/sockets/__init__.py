"""A table's WebSocket: its transport, its messages and what the server does with them."""
