"""What each address may use of the server: processor time, memory, disk and turns in a queue."""
