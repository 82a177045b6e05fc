right: '{answer} is right.'
wrong: '{answer} is not right.'
form: Answer with {form}.
nothing-typed: Nothing was typed.
too-long: That is too long.
followed: '{answer} follows from your earlier answer, so the step counts.'
impossible-value: Yet the value should have warned you.
other-tie: It comes from another choice at an earlier tie.
too-close-to-decide: Your rounded numbers allow that answer, but the exact ones do not. Work
  them out to more digits, and decide again.
lacks-per-cent: '{answer} is right as a percentage. Add %, or give it as a share.'
wrong-entries: >-
  {right} of the {n} entries {right:?is|are} right. Look again at: {names}.
many-wrong-entries: >-
  {right} of the {n} entries {right:?is|are} right. Look again at: {names}, and {more} more.
not-all-tried: On a problem this large, not every known mistake was tried.

imprecise:
  few-digits: '{answer} has too few digits. Give three or four.'
  close: '{answer} is close. Keep four digits in each step, and give three.'
  may-be-rounding: >-
    {answer} may come from rounding too early. Keep four digits in each step, and give three.
  is-rounding: >-
    {answer} is what rounding too early gives. Keep four digits in each step, and give three.

causes:
  sure: '{answer} comes from {what}.'
  sure-with-working: '{answer} comes from {what}: {working}.'
  possible: '{answer} may come from {what}.'
  possible-of-guess: That may come from {what}.
  either: '{first}, or from {second}'
  also: It may also come from {what}.
  convention: >-
    {answer} is what you get by {what}. That is another convention, not a mistake.

hints:
  first-entries: The first entry is {a}, the next is {b}, and so on.
  answer: '{reason} Answer: {answer}'
