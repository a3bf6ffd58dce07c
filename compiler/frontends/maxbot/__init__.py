"""The front end for MaxBot's dialog trees. Start at `frontend.py`."""
