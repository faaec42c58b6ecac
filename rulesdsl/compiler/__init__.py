"""Files in, text out. `pipeline` orders the stages."""
