"""Learning machinery that knows no language: hashed linear models and small networks."""
