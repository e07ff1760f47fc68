"""What French, Spanish, Italian and Portuguese share."""
