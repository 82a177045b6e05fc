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
  sure: '{answer} comes from a known mistake. {what}'
  shown: '{answer} comes from {working}. {what}'
  other-step: '{answer} is {working}. {what}'
  possible: '{answer} may come from this mistake: {what}'
  possible-of-guess: 'Your answer may come from this mistake: {what}'
  convention: '{answer} is right under another convention. {what}'

also-mistake: 'It may also come from this mistake: {what} {advice}'
also-convention: 'It may also come from another convention: {what}'

hints:
  first-entries: The first entry is {a}, the next is {b}, and so on.
  answer: '{reason} Answer: {answer}'
