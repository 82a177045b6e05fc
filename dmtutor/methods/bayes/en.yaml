options:
  net: 'A Bayesian network: a bundled name, a YAML file or a BIF file.'

class-sizes: Of the $n$ = {n:row|rows}, $n_c$ are in class $c$.
absent-classes: No row is in {absent:or}, so only the other classes take part.
classes-left-out: Only {n} of the {m} classes are shown. --full shows all.

steps:
  prior:
    symbol: P({c})
    ask: What is the prior probability $P({target} = {c})$?
    idea: With nothing measured, a class is as likely as it is frequent in the table.

mistakes:
  equal-priors:
    what: taking all classes to be equally likely
    advice: A class has the share of the rows that belong to it.
  smoothed-prior:
    what: smoothing the priors too, as Weka does
    advice: Here a prior is the plain share of the rows.

data:
  settings:
    - [A doctor models fevers., flu, angina, fever, absent]
    - [A commuter models her mornings., snow, roadworks, jam, late]
    - [An engineer models a server., rush, bug, overload, alert]
    - [A gardener models a tomato bed., drought, blight, wilting, loss]
    - [A lecturer models an exam., revised, gifted, passed, happy]
    - [A bank models card payments., fraud, travel, foreign, blocked]
