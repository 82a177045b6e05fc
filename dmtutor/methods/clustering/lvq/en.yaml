nouns:
  class: class

title: Learning vector quantisation

options:
  prototypes: 'As "2 2; 6 6". Default: the first row of each class.'
  classes: 'Their classes, as a,b. Default: in the order of the data.'

sections:
  the-rule: The rule
  the-steps: The steps
  the-result: The result

start-given: >-
  Only the prototype nearest to a row moves: by $μ·(x − w)$ towards it if their classes agree,
  and as far away if not. The first prototypes are given.
start-from-rows: >-
  Only the prototype nearest to a row moves: by $μ·(x − w)$ towards it if their classes agree,
  and as far away if not. The first prototypes are the first row of each class.
row-shown: Step {t}. Row {row} has $x = {x:short}$ and class {c}.
equally-near: prototypes {tied} are equally near. The first wins here, and any is right.
moves-towards: Prototype {j} wins. Its class is {c}, so it moves towards $x$.
moves-away: Prototype {j} wins. Its class is {c}, so it moves away from $x$.
prototype-j: prototype {j}
figure: The rows and the prototypes

columns:
  prototype: prototype
  prototypes: prototypes
  step: step
  row: row
  winner: winner
  moves: moves
  towards: towards
  away: away
  new-w: new $w$

conclusions:
  prototypes-at: After {t:step|steps} the prototypes are at {weights}, and the nearest prototype
    gives the right class to {right} of the {n:row|rows}.
  prototypes-fit: After {t:step|steps} the nearest prototype gives the right class to {right}
    of the {n:row|rows}.
  prototype-diverges: >-
    The run diverges: a prototype is pushed away more than it is drawn back, and leaves all
    bounds. Give each class a prototype, or lower --rate.
  nearest-prototype: The case is nearest to prototype {j}, so the prediction is {c}.
  tied-prototypes: The case is nearest to prototype {j}, so the prediction is {c}. A prototype
    of class {tied:or} is just as near, so that is right too.

steps:
  distances:
    symbol: ‖x − w‖
    ask: Step {r}. What are the Euclidean distances of row {row} from the prototypes {weights:short}?
    idea: Use Pythagoras, once for each prototype.
  winner:
    ask: Step {r} shows row {row}. Which prototype wins?
    idea: They compete by their distance from the row.
    rule: The nearest one wins.
    working: Compare the distances {distances}.
  moved:
    symbol: new w
    ask: Step {r} shows row {row}. Where does prototype {j}, now at {w:short}, move to?
    idea: A prototype is drawn to a row of its own class, and pushed away by any other.
  prototypes:
    ask: What are the prototypes after {t:step|steps}, in their given order?
    idea: In each step only the nearest prototype moves.
    rule: It moves to $w + μ·(x − w)$ if the classes agree, and to $w − μ·(x − w)$ if not.
    working: Begin from {first:short}, with $μ = {rate:short}$.
  prediction:
    ask: Which class do the final prototypes give the case?
    idea: The prototypes stand in for the rows.
    rule: Take the class of the nearest prototype.
    working: Measure {q:short} against the prototypes {weights:short}.

mistakes:
  always-towards:
    what: moving a prototype towards a row of another class
    advice: When the classes differ, subtract the correction.
  never-away:
    what: leaving the winner in place when the classes differ
    advice: A winner of the wrong class is pushed away.
  difference-reversed:
    what: taking $w − x$ for $x − w$
    advice: The way from $w$ to $x$ is $x − w$.

stories:
  plane: >-
    {story} The prototypes are, in order, {listed}. The rate is $μ$ = {rate}.
  prototype: '{w} of class {c}'

errors:
  too-many: That needs over {most} prototypes. Check --target.
  classes-alone: --classes names the classes of --prototypes. Give those too.
  one-class-each: Name one class for each prototype, in order, as in --classes {example}.
