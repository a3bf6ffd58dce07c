"""The properties that always apply, and the wording of each finding."""
