nouns:
  method: method
