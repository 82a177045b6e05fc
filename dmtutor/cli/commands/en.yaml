export:
  formulas: The formulas of the syllabus on a few pages.
  anki: Concept and formula cards. A newer export updates them and keeps their history.
  worksheet: Exercises with points and room to write, and their worked solutions.
  help: Worksheets, formula sheets and Anki cards.

solve:
  help: Work a problem step by step, on any numbers.
  options:
    brief: The result alone.
    step: Pause after each step.

check:
  help: Mark your own working, and find where it went wrong.
  options:
    answer: Mark this, with no prompts. Can be repeated.
    keys: List the keys of --answer.

errors:
  json-cannot-prompt: --json cannot prompt. Give your numbers with --answer KEY=TEXT.
  stdin-is-taken: The table takes up standard input, so nothing can be asked there. Save it
    to a file, or give your numbers with --answer KEY=TEXT.
  no-derivation: >-
    Name a derivation, as in: dmtutor derive max-entropy. See them all: dmtutor list derivations
  no-unfinished-paper: 'There is no such unfinished paper. Start one with: dmtutor exam'
  nothing-fits: No question that the tutor can mark fits into {minutes} minutes. Give more --minutes
    or more topics.
  no-export: >-
    Name what to export: worksheet, formulas or anki, as in: dmtutor export worksheet {example}
  clear-and-exam: --clear forgets the date that --exam sets. Give one of them.
  no-exam-date: The plan needs the day of the exam. Add it, as --exam friday.
  json-with-action: --json prints the figures alone. Leave it out here.
  no-mark: There is no mark to dispute. Answer something first.

derive:
  help: A proof or derivation, with its algebra checked by SymPy.
  options:
    name: 'See: dmtutor list derivations'
    brief: The result alone.
    step: Pause after each step.

exam:
  help: A timed mock paper, marked only at the end. An unfinished one resumes.
  options:
    new: Give up an unfinished paper.
    hand-in: Mark an unfinished paper as it is.
    minutes: 'Its length. [default: {default}]'
  paper-kept: Your unfinished paper is kept. A bare “dmtutor exam” resumes it.

learn:
  help: Short notes, formulas and pitfalls, or the meaning of a term.
  options:
    what: A topic, a method, a term in English, Czech or Polish, errata or glossary.
    step: Pause after each section.

list:
  help: The topics, methods, exercises, data sets or derivations.
  columns:
    name: name
    title: title
    methods: methods
    topic: topic
    id: id
    generated: generated
    description: description
    credit: credit

plan:
  help: The days up to your exam. The date and the minutes are remembered.
  options:
    exam: As 2027-01-20, 20.1.2027 or friday.
    minutes: Of study a day.
    clear: Forget the exam date.
    full: List every day of a long plan.
  how-to-plan: 'For a plan: dmtutor plan --exam DATE --minutes 60'
  no-date: No exam date is set. You study {scope}.
  exam-is-over: Your exam was on {date}. You study {scope}.

practice:
  help: 'Guided exercises: every step asked, with hints and retries.'
  options:
    what: By default, what you need most.
    all-steps: Ask every step, even of a firm skill.

progress:
  help: Your mastery by topic, the trend, and the mistakes that recur.
  options:
    export: Write your record as JSON, or as .csv.
    dispute: Take the last mark out of your record.
    reset: Erase your record. Asks first.
    yes: Confirm --reset without asking.
  exported: '{n:row|rows} of answers written to {file}.'
  no-record: There is no record to erase.
  confirm-form: yes erases them; --export FILE keeps a copy
  not-erased: Nothing was erased.
  erased: Your record is erased.
  confirm-reset: Erase your {n:answer|answers}, your plan and your scope for good?

quiz:
  help: Short questions, final answers only, then a score. What is due comes first.
  options:
    random: Draw across the syllabus, whatever is due.
  plan-next: 'Next, plan your days: dmtutor plan --exam DATE --minutes 60'
  first: This first quiz goes through the topics to find what you know already. Where you would
    only be guessing, type :show.

show:
  help: Print an exercise or a bundled data set.
  options:
    name: The id of an exercise, or the name of a data set.
    solution: Add the worked solution.
  description: '{description}.'
  credit: 'Source: {credit}.'
  unknown-name: There is no exercise or data set “{name}”. {suggestion}
  see-the-lists: To see their names, type “dmtutor list exercises” or “dmtutor list datasets”.
  did-you-mean: Did you mean {name}?
  only-for-exercises: “{name}” is a data set, and {option} is only for exercises. Remove {option}.

sections:
  worked-solution: Worked solution
  part-{label}: Part {label}

validate:
  help: Check a pack of YAML exercises.
  options:
    folder: 'The pack. Default: the bundled one.'
    seeds: Draws of each generated exercise.
    only: One topic, method or exercise.
  columns:
    cue: choosing
    questions: questions
    right: right
    chance: by chance
  no-fault: '{n:exercise|exercises} checked, and no fault found.'
  giveaway: Choosing {cue} is right in {hits} of {questions} single-choice questions, against
    {chance} by chance. Reword some options.
  blind-guessing: 'How blind guessing fares on the single-choice questions:'

nouns:
  derivation: derivation
  export: export
  list: list of
