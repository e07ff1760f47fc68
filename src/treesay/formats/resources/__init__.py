"""Reading what models learn from: lexicons, raw text, tagged text and n-gram models."""
