"""The front end for flows in Rasa's format, which is flowc's native one."""
