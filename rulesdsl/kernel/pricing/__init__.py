"""What things cost, whether a hand can pay, and in what ways."""
