"""Studies put into words, tables, charts and files."""
