columns:
  point: point
  class: class

mistakes:
  squared-distance:
    what: leaving the distances squared
    advice: They come in the same order, but here take the square root.
  manhattan:
    what: adding the absolute differences
    advice: That is the Manhattan distance. The Euclidean one is the root of the sum of squares.

errors:
  width: Each row of {option} needs {m:number|numbers}, for {names}, but has {given}. Put ;
    between the rows.

stories:
  shop: Each point is a customer of a shop.
  leaves: Each point is a leaf, measured in cm.
  wines: Each point is a wine, rated on two scales.
  machines: Each point is a machine, with two sensor readings.
  songs: Each point is a song, rated on two scales.

data:
  settings:
    shop: [visits, spend, stays, leaves]
    leaves: [length, width, oak, beech]
    wines: [acidity, body, red, white]
    machines: [heat, noise, sound, faulty]
    songs: [tempo, volume, jazz, rock]
