"""What is cut out: tickets, cards and tokens."""
