"""The failure that is not a mistake in the content."""


class CannotRun(Exception):
    """A command could not do its job (exit status 2). The message says why and what to do."""
