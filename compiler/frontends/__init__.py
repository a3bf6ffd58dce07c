"""Turn a project's files into a `Program`: one front end for each format."""
