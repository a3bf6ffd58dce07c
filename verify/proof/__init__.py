"""Asks Z3 what no conversation can do, and for the values that lead where the search has not been."""
