"""The steps of a dialog tree."""
