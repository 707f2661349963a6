"""What each address costs the server, in processor time, memory and disk, and its share of each."""
