"""Starting and stopping the server, its log, and its work in the background."""
