"""Scripted tests: end-to-end cases and stories, read from YAML and played against a real `Assistant`."""
