"""One conversation, written for flowc and for each peer as its own docs advise.

Each `on_*.py` is a script for the environment that has its library: `python -m bench.peers.on_burr STORE USERS`,
where STORE is `memory` or the path of a SQLite file. It prints the seconds that each turn took, as JSON.
Each `served_*.py` serves it over HTTP instead. `waiting/` and `slow_services.py` are for turns that wait.
"""
