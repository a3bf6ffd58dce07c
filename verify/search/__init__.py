"""Plays conversations on the real engine: shortest first, then disturbed, then at random."""
