"""Scripted tests, coverage, exploration and proof."""
