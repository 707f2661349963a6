"""What HTTP requests and WebSockets pass through on their way to a route."""
