"""What each release answered, printed and stored, in a folder named after its commit."""
