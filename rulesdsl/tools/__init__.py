"""A package for each job that a front end offers."""
