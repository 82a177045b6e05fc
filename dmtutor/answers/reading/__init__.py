"""Finds the answer in a line as students write it on paper, in English, Czech or Polish."""
