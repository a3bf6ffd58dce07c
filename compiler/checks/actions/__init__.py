"""Custom actions: their Python, and how it fits the domain and the flows."""
