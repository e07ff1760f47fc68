"""What is only for trees with unknown heads, relations or tags."""
