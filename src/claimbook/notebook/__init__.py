"""The methods on a model and a DataFrame of your own, in their own terms."""
