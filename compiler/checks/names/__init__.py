"""Names that steps, conditions and templates use."""
