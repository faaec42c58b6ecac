"""What `lint` and `explain` print for programs and for the manual."""
