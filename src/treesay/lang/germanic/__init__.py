"""What German and Dutch share: one clause, in topological fields, over each language's tables."""
