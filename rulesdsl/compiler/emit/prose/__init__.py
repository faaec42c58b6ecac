"""The parts of the rules reference, as blocks of text that rules.md and the printed sheet both set."""
