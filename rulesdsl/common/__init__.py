"""What every wing shares: diagnostics, text and files. It knows nothing of games."""
