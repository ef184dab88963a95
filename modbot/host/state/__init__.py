"""What is true of a hosted game, and the forms in which it is stored."""
