"""The wire formats in which a server takes messages."""
