"""How steps and flows are joined."""
