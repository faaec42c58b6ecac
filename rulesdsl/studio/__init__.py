"""The studio: a local server and its page. Like the command line, it calls the tools and shows what they give."""
