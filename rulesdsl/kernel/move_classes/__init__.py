"""The classes of move. `moves` gathers them."""
