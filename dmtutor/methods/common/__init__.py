"""What methods of several topics share: formulas, steps, mistakes and their words."""
