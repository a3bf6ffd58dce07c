"""What each kind of step does, and the actions that steps run."""
