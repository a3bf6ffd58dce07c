"""What a project's `config.yml` and `endpoints.yml` say about models, documents and MCP servers.

None of it is in a `Program`, since it differs between deployments and may hold secrets. `check` reads it to report,
and the runtime reads it again to connect.
"""
