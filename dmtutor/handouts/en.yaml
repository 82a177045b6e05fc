deck: Data mining
give-formulas: '{title}: give the {n:?formula|formulas}.'
steps-left-out: Some steps are not listed, since their wording would give an earlier answer
  away.

formulas:
  subtitle: 'The symbols are explained in the notes: dmtutor learn TOPIC'
  title: 'Data mining: formulas'

my-mistakes:
  title: My mistakes
  subtitle: Those that I have made in two questions or more
  slip: 'The mistake: {what}'
  times: '{n} times'
  perhaps-times: perhaps {n} times

key:
  fresh-numbers: fresh
  same-numbers: the same
  print-again: Made by dmtutor {version}. With that version, the same command and --variants
    {count} --seed {seed} print this test again. Keep the seeds from the students.
  title: '{title}: key'

columns:
  question: question
  exercise: exercise
  level: level
  points: points
  numbers: numbers in each variant
  asked: asked
  answer: answer

earlier:
  result: '[your result]'
  answer: '[answer {n}]'
  see: '[see answer {n}]'

sections:
  part-{label}: Part {label}

worksheet:
  solutions: '{title}: solutions'
  variant: Variant {n}
  how-to-mark: To have an answer marked, type the command beneath the title of its question.
  question: Question {n}
  titled-question: Question {n}. {title}
  titled-part: Question {n}. {title}, part {label}
  points: '{n:point|points}'

nouns:
  format: format
  level: level
  choice: choice

errors:
  no-mistakes: >-
    You have made no known mistake twice here, so the page would be empty. Come back after more
    of: dmtutor practice
  question-count: Give 1 to {most} questions.
  foreign-exercise: There is no exercise “{name}”. If it is your own, add --pack FOLDER.
  no-level: '{id} has no level {level}, only {levels}.'
  wording-of-parts: 'Your wording replaces that of one part. Name it: {part}.'
  bad-points: Write the points as a number under 1000, such as 4 or 2.5.
  bad-lines: Give the lines to write on as a whole number from 0 to {most}.
  guessable-seed: A student could guess the seed {seed}. With --test, leave --seed out, or give
    the long one from the key of the test that you want to print again.
  too-many-questions: That is over {most:,} questions in all. Ask for fewer variants.
