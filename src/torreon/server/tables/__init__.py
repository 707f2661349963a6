"""The tables in this process's memory, their bots and who is watching them."""
