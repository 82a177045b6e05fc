"""Bulk arithmetic in numpy, for any method. It holds no rule, no step and no word."""
