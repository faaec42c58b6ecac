"""The board as layers of SVG, drawn on a finished layout."""
