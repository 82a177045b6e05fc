next-step: Enter for the next step
wrote: Wrote {files}.

options:
  json: Print one JSON value and nothing else.
  full: Leave no step or row out of a long run.
  seed: Get the same numbers again, or share them.
  count: How many exercises.
  level: From 1 (easy) to 3 (hard).
  packs: Add a teacher's exercises.
  output: Write a typeset FILE.html or FILE.md instead.
  force: Replace the file if it exists.
  course: 'Your course: prague, szczecin or all. It is remembered.'
  topics: The topics of your exam. They are remembered.
  kind: Only calculation, concept or proof.
  minutes: Fill so many minutes.
  names: Topics or methods, for this time only.

help:
  example: 'Example:'
  options: Options
  reading: Reading the data
  dmtutor: >-
    A tutor for data-mining exams: it works problems, sets them, and marks your working.
  required: '{help} Required.'
  with-default: '{help} Default: {default}.'

errors:
  input-output: 'Reading or writing failed: {error}'
  usage: '{cause}. Add --help to see the arguments.'
  out-of-memory: The memory has run out. Try fewer rows or columns.
  no-method: >-
    Name a method, as in: dmtutor {command} fisher 3 1 1 3. See them all: dmtutor list methods
  unknown-option: '{method} has no option {option}. {suggestion}'
  extra-argument: >-
    “{extra}” is one argument too many. Put quotes around one that has spaces, as in: dmtutor
    solve {method} {example}
  force-without-output: --force replaces a file, but none is named. Add --output FILE.
  terminal-and-file: >-
    {option} is for the terminal, and --output for a file. Give one of them.
  wrong-suffix: The name {name} must end in {suffixes:or}.
  no-pdf: The name {name} must end in {suffixes:or}. For a PDF, print the page from a browser.
  is-a-folder: '{path} is a folder. Name a file in it.'
  no-folder: There is no folder {folder}. Make it first, or name another.
  file-exists: '{path} exists already. Name a new file, or add --force to replace it.'
  cannot-write: '{path} cannot be written: {cause}. Name another.'
  none-in-scope: There is no such exercise on {where}. Widen the scope with --course all.
  none-of-kind: There is no {kind} exercise on {where}. Leave out --kind.
  same-file: --solutions and --output name the same file. Give each its own.
  paper-with-choices: A paper names its own questions. Give it alone, without topics, --count,
    --kind, --exam or --minutes.
  count-with-minutes: A mock exam fills its minutes. Leave out --count, or --exam and --minutes.
  nothing-fits: No question fits into {minutes} minutes. Give more --minutes.

paste:
  on-windows: Paste the data, then press Ctrl-Z and Enter on an empty line.
  elsewhere: Paste the data, then press Ctrl-D on an empty line.

scope:
  narrowed: From now on you study {scope}. --course all undoes that.
  widened: From now on you study {scope}.

revision:
  options:
    topics: By default, all.

formulas:
  options:
    output: 'FILE.html or FILE.md. [default: formulas.html]'
    mine: The mistakes that you keep making, in mistakes.html.

anki:
  options:
    output: FILE.apkg.
  written: It holds {n} cards. In Anki, choose File, then Import.

worksheet:
  options:
    what: Topics, methods, exercises, or a paper.
    output: FILE.html or FILE.md.
    solutions: Put the solutions in a file of their own.
    exam: A mock exam, as exam sets it.
    minutes: A mock exam of this length.
    variants: So many sheets of like difficulty.
    test: Keep ids, seeds and solutions in a separate key.
  variants: Variants
  exam-title: Mock exam
  exam-subtitle: '{minutes} minutes · seed {seed}'
  duration: '{minutes} minutes'
  general-title: Data mining
  subtitle: Worksheet · seed {seed}

home:
  try:
    practice:
      command: dmtutor practice trees
      purpose: guided exercises, marked step by step
    solve:
      command: dmtutor solve fisher 3 1 1 3
      purpose: a worked solution, on any numbers
    quiz:
      command: dmtutor quiz
      purpose: a short first quiz, to find what you know
  welcome: 'dmtutor gets you ready for a data-mining exam. Three commands to try:'
  exam-ahead: 'With an exam ahead: dmtutor plan --exam friday --minutes 120'
  more-help: dmtutor --help lists the rest.
  today: 'Today: {work}'
  done: Today's work is done.
  no-plan: 'For a day-by-day plan: dmtutor plan --exam DATE --minutes 60'
  start: 'Start with: dmtutor practice'
  unfinished-paper: 'A mock paper is unfinished. Resume it with: dmtutor exam'

plan:
  exam-today: Your exam is today, on {date}.
  exam-tomorrow: Your exam is tomorrow, on {date}.
  exam-in-days: Your exam is in {n} days, on {date}.
  sheet-counts: >-
    Work on the problem sheet counts towards the day: dmtutor practice sheet
  more-days: '… {n} days more: see --full …'
  workload: >-
    {minutes} minutes a day on {scope}: {n:skill|skills}, {unseen} not yet tried.
  for-more: 'For more: dmtutor practice'
  start-with: 'Start with: {command}'
  more-topics: '{n} more topics'
  days-missed: You missed {n:day|days}, so the work is spread over the time that is left.

day:
  new: '{minutes} min: {new:new skill|new skills} ({kinds}) in {new_topics}.'
  reviews: '{minutes} min: {reviews:review|reviews} in {review_topics}.'
  new-and-reviews: >-
    {minutes} min: {new:new skill|new skills} ({kinds}) in {new_topics}; {reviews:review|reviews}
    in {review_topics}.
  done: The day's work is done.
  mock: A mock exam of {minutes} min.
  practice-and-mock: '{practice} Then a mock exam of {minutes} min.'

coverage:
  more-minutes: About {minutes} minutes a day would give each a turn. For a narrower scope,
    add {options:or}. {caveat}
  no-day-is-enough: Even {hours} hours a day would not cover it. For a narrower scope, add {options:or}.
    {caveat}
  topics-left-out: 'Not everything fits: {counts} will stay untried. That is in {topics}.'
  methods-left-out: >-
    Not everything fits: {counts} will stay untried. The {n:?method is|methods are} {methods}.
  complete: Everything gets a turn before the exam. {caveat}
  caveat: Times are estimates, and the plan follows what you really do.

skill-count:
  calculation: '{n:method|methods}'
  proof: '{n:proof|proofs}'
  concept: '{n:concept|concepts}'

progress:
  tried: 'You have tried {tried} of {n} skills in {scope}: {counts}.'
  tried-and-due: >-
    You have tried {tried} of {n} skills in {scope}: {counts}. {due:is|are} due for review.
  answers: '{n:answer|answers} marked, {right} right.'
  answers-and-self-marked: >-
    {n:answer|answers} marked, {right} right. You marked {self_marked} more yourself.
  legend: █ known, ░ tried and not yet sure, · not yet tried. One right answer is not yet mastery.
  legend-and-self-marked: █ known, ░ tried and not yet sure, · not yet tried. One right answer
    is not yet mastery. {n:skill|skills} {n:?rests|rest} on your own marking.
  untried: not yet tried
  no-trend: A trend needs more answers, on two days or more.
  weak: 'Weak: {names}.'
  more: '{n} more'
  no-answers: >-
    No answers yet: every topic is not yet tried. A short first quiz finds what you know: dmtutor
    quiz
  none-tried: You have not yet tried any of the {n} skills in {scope}.

status-count:
  firm: '{n} firm'
  learning: '{n} on the way'
  weak: '{n} weak'

columns:
  topic: topic
  known: known
  tried: tried
  weak: weak
  day: day
  steps: steps
  score: score
  minutes: min

trend:
  rising: You scored {before} on {earlier} steps earlier, and {after} on {lately} lately. That
    looks like a real rise.
  falling: You scored {before} on {earlier} steps earlier, and {after} on {lately} lately. That
    looks like a real fall, as happens when the work turns to new or weak skills.
  unclear: You scored {before} on {earlier} steps earlier, and {after} on {lately} lately. That
    is too small a change to tell from chance.

recurring:
  certain: >-
    {what} This happened {n} times, last on {date}. {advice} Try: dmtutor practice {method}
  likely: >-
    {what} This may have happened {n} times, last on {date}. {advice} Try: dmtutor practice {method}

sections:
  mastery: Mastery
  trend: Trend
  mock-exams: Mock exams
  mistakes-that-recur: Mistakes that recur

nouns:
  command: command
  topic: topic
  kind: kind
