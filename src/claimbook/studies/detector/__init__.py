"""A study of our own: a detector of adversarial attacks, beside the thesis's and four cheap scores."""
