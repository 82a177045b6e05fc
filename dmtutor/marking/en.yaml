right: '{answer} is right.'
scores-not-marked: The counts or scores in your answer were not checked.
wrong: '{answer} is not right.'
form: Answer with {form}.
nothing-typed: You typed nothing.
too-long: Your answer is too long.
followed: >-
  {answer} follows from your earlier answer, so this step counts as right.
impossible-value: However, this value is impossible, which shows that an earlier answer is wrong.
other-tie: This answer follows from another choice in an earlier tie.
too-many-ties: The ties allow too many results, so the tutor cannot tell whether yours is one of them.
too-close-to-decide: Your rounded numbers allow this answer, but the exact numbers do not. Calculate
  them with more digits, and decide again.
lacks-per-cent: '{answer} is right as a percentage. Add the % sign, or divide by 100.'
wrong-entries: >-
  {right} of the {n} entries {right:?is|are} right. Check the others: {names}.
many-wrong-entries: >-
  {right} of the {n} entries {right:?is|are} right. Check the others: {names}; and {more} more.
not-all-tried: This problem is large, so the tutor did not test your answer for every known
  mistake.

imprecise:
  few-digits: '{answer} has too few digits. Give three or four significant digits.'
  close: >-
    {answer} is close, but not precise enough. Keep four significant digits in each step, and
    give at least three in the answer.
  may-be-rounding: >-
    {answer} may come from rounding too early. Keep four significant digits in each step, and
    give at least three in the answer.
  is-rounding: >-
    {answer} comes from rounding too early. Keep four significant digits in each step, and give
    at least three in the answer.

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
  first-entries: The first entry is {a}, and the second is {b}. Find the others in the same
    way.
  answer: '{reason} Answer: {answer}'
