"""Reading and writing dependency trees."""
