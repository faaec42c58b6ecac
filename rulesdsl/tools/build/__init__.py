"""The output folder: what belongs in it, how it differs from that, and changing it safely."""
