"""Built-in patterns and example projects, as YAML."""
