"""`test`: plays a designer's scenarios on their game's engine."""
