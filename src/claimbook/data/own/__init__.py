"""A user's own table or image folder: reading, splitting and encoding it."""
