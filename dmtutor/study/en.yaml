date: '{weekday} {day} {month}'
not-saving: The tutor is not saving your progress. {error}

prompt:
  unknown-command: That is no command. {suggestion}
  at-pause: Here you can type :dispute or :quit.
  missing-colon: For the command, type {command} with its colon.
  ambiguous-command: That could be {commands:or}.
  tries-left: '{left:try|tries} left.'
  write-answer: Write your answer.
  write-answer-form: here or on paper; an empty line ends it
  one-number: '{error} Answer with one number.'
  empty-line: Type an answer, or :hint, :show, :skip or :quit.
  skipped: Skipped.
  no-more-hints: There are no more hints. :show works the step out.
  hint: 'Hint {i} of {n}: {hint}'
  from-earlier-answer: 'Going on from your earlier answer:'

commands:
  hint: 'a hint: the idea, then the formula, then its numbers'
  show: this step worked out, for no marks
  skip: leave this step
  next: leave this exercise
  dispute: take the last mark out of your record
  quit: stop here
  help: this list

check:
  first-slip: 'Of the steps you gave, this is the first that is off: {question}'
  slip-not-given: >-
    No step that you gave is off, so the slip is in one that you skipped, or in the last: {question}
  final-first: Your final answer comes first. Enter skips a number that you don't have.
  all-right: What you gave is right.
  steps-to-find-slip: Now your steps, to find the first slip.
  steps: Now your steps.
  no-slip: No step that you gave is off.
  nothing-given: There was nothing to mark. For the working, put solve in place of check.
  only-slip: Your final answer follows from that slip, so it is the only one.

errors:
  answered-twice: '{step} is answered twice. Give it one --answer.'
  answer-without-key: --answer takes KEY=TEXT, as {step}=…, but got “{answer}”.
  unknown-step: There is no step “{key}”. {suggestion}
  step-has-parts: There is no step “{key}”. Name one of its parts, such as {part}.
  date-has-passed: '{date} {year} has passed. Give the day of the next exam.'
  wrong-weekday: That date is {date} {year}. Check the day of the week.
  date-too-far: '{date} {year} is over a year away. Check the year.'
  day-or-month-first: “{text}” could have the day or the month first. Write it as day.month.year.
  no-date: “{text}” is not a date. Write it as {iso}, {dotted} or friday.
  file-exists: '{path} exists already. Name a new file.'
  cannot-write: '{path} cannot be written: {cause}. Name another.'
  no-topic: --topics names no topic. Write it as --topics trees,bayes.
  exercise-missing: Your unfinished paper cannot go on, since {exercise} is missing. Add the
    --pack that it came from, or start another paper with --new.
  store:
    locked: '{path} is locked. Close the other program that has it open.'
    read-only: >-
      {path} or its folder is read-only. Set DMTUTOR_HOME to a folder that you can write to.
    disk-full: >-
      {path} is on a full disk. Free some space, or set DMTUTOR_HOME to a folder on another
      disk.
    disk-failing: >-
      {path} is on a disk that is full or failing. Free some space, or set DMTUTOR_HOME to a
      folder on another disk.
    other: >-
      {path} cannot be used: {cause}. Set DMTUTOR_HOME to a folder that you can write to.
  newer-format: >-
    {path} was written by a newer dmtutor (format {version}), and is left as it is. Update dmtutor,
    or set DMTUTOR_HOME to another folder.
  damaged: >-
    {path} is damaged or is no progress file, and is left as it is. Put a backup in its place,
    or move it away to start afresh.

sitting:
  place: '{i} of {n}'
  minutes-left: '{n} min left'
  worked-parts: >-
    This leaves out {n:part|parts} that you have worked. For one again, name it: dmtutor practice
    {first}
  due-skill: This skill is due for review.
  weak-skill: This skill is one of your weak spots.
  choice-is-followed: >-
    What follows is marked from your own choice: the slip costs this step alone.
  slip-counts-once: 'Go on from this or from your own answer: the slip is charged once.'
  at-any-prompt: 'At any prompt: :hint, :show, :skip, :next, :dispute, :quit, :help'
  to-score: Enter for the score
  to-solution: Enter for the solution
  go-on: Enter goes on
  fewer-steps: This skill is firming up, so fewer steps are asked. --all-steps asks them all.

data:
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  short-weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
  months: [January, February, March, April, May, June, July, August, September, October, November,
    December]
  short-months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]

exam:
  commands:
    skip: leave this step for now
    next: leave this question for now
    back: the question before
    go: a question by its number, as :go 3
    list: the questions, and which are answered
    done: hand the paper in
    quit: stop the clock, to resume later
    help: this list
  cannot-save: The paper cannot be saved, so it is marked now.
  title: Mock exam
  instructions: >-
    {n:question|questions}, {points:point|points}, {minutes:minute|minutes}. There are no hints,
    and nothing is marked until you hand in. A slip costs its own step alone.
  resumed: 'Resumed: {state}'
  at-any-prompt: 'At any prompt: :skip, :next, :go 3, :done, :quit, :help'
  state: '{begun} of {n:question|questions} begun, {left:minute|minutes} left.'
  interrupted: Paper interrupted
  time-is-up: Time is up.
  question: Question {i} of {n} · {p:point|points}
  earlier-answer: You answered {answer}. Enter keeps that.
  read-as: Read as {answer}
  empty-line: Type an answer, or :skip to leave it for now.
  no-hints: There are no hints and no marks until you hand in.
  no-such-question: Name a question from 1 to {n}, as :go 1.
  status:
    left-out: left out
    answered: answered
    in-part: in part
    unanswered: not answered
  overview: Your paper
  hand-in: Hand in?
  hand-in-form: :done hands in, and a number goes back to that question
  done-or-number: Type :done, or the number of a question.
  paused: >-
    {state} “dmtutor exam” resumes it, and “dmtutor exam --hand-in” marks it as it is.

columns:
  number: no.
  topic: topic
  points: pts
  earned: earned
  out-of: of

summary:
  nothing-answered: Nothing was answered.
  misses: Review of the misses
  in-full: 'In full: dmtutor show {exercise} --solution'
  title: Score
  unsaved: '{n:answer|answers} of this sitting could not be saved.'
  beware: 'A mistake to avoid: {what} {advice}'
  self-marked: You marked {n:answer|answers} yourself, {good} as complete. The score leaves
    {n:?it|them} out.

fault:
  cannot-show: The tutor cannot show the rest of this solution. Your marks are kept.
  cannot-set: The tutor cannot set {exercise}, and leaves it out.
  bug: >-
    This is an error in the tutor, not in your answer. For a bug report: dmtutor {version},
    {exercise}, {error}
  cannot-mark: The tutor cannot mark question {i}. It is left out of the total, so it does not
    count against you.
  exercise-changed: '{exercise} has changed since the paper was begun.'
  cannot-finish: The tutor cannot finish this exercise. Your marks are kept.

dispute:
  taken-out: |-
    That mark is out of your record.
    If the tutor is wrong, put this in a bug report:
    {earlier}
    Disputed: {disputed}
  not-taken-out: |-
    That mark could not be taken out of the file. Try later: dmtutor progress --dispute
    If the tutor is wrong, put this in a bug report:
    {earlier}
    Disputed: {disputed}
  no-new-mark: There is no new mark to dispute.
  no-lost-mark: There is no lost mark to dispute here.

results:
  earned: You earned {total} ({share}%).
  earned-but-disputed: You earned {total} ({share}%), leaving out {n:disputed step|disputed
    steps}.
  no-points: You earned {total}.
  no-points-but-disputed: You earned {total}, leaving out {n:disputed step|disputed steps}.
  next-question: Enter goes through question {i}
  end: Enter ends
  title: Marks
  unanswered: Not answered.
  finely-rounded: '{feedback} Rounding at three decimals costs nothing here.'
  half: '{feedback} It earns half.'
  question: Question {i} · {earned} of {points} · {title}
  total: '{earned} of {points:point|points}'

sections:
  worked-solution: Worked solution
  answer: Answer

scope:
  all: the whole syllabus
  course-and-topics: '{course}: {topics}'

score:
  plain: '{right} of {asked} right ({share}%).'
  plain-with-help: >-
    {right} of {asked} right, {helped} of them after a hint or a retry ({share}%).
  in-points: '{right} of {asked} right. That earns {points} of {n} ({share}%).'
  in-points-with-help: >-
    {right} of {asked} right, {helped} of them after a hint or a retry. That earns {points}
    of {n} ({share}%).
  unit:
    steps: '{n:step|steps}'
    answers: '{n:answer|answers}'

nouns:
  topic: topic
  course: course
