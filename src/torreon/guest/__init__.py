"""`torreon join`: a bot on this machine, as a guest at a table on any server."""
