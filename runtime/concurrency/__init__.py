"""How a turn waits. It yields what it waits for, and is resumed by a blocked thread or by an event loop."""
