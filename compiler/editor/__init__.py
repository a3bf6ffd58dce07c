"""What an editor asks of the compiler: symbols, completions, fixes and renames, and the language server over them."""
