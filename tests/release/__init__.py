"""What the released commit 38a287d offered, held through public surfaces alone. See README.md here."""
