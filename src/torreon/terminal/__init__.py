"""Shows a table or a record in a terminal, and lets people play there."""
