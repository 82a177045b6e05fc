"""One module for each command. Its `register(app, arguments)` sees the arguments after its name."""
