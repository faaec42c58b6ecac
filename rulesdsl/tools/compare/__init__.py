"""`stats` and `diff`: a board beside the published ones, or beside its last version."""
