"""What authors write in replies: placeholders, MaxML and Jinja. Jinja is slow to import, so `environment` waits."""
