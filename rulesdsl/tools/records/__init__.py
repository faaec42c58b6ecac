"""Games in files, and finding the content that one was played on."""
