"""Facts about a `Program`, with no diagnostics. Checks, diagrams, the engine, `diff` and `verify` all ask here."""
