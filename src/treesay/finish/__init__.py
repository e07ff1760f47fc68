"""From ordered words to text: spacing, multiword tokens and capitals."""
