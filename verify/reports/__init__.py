"""A verification as text, JSON, an HTML page and test files."""
