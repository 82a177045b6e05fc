title: The support of an itemset

options:
  itemset: Items, as A1,A2. !A3 or ~A3 is an absence.

sections:
  the-support-of-x-{items}: The support of $X$ = {items}

definition: A basket supports $X$ if it holds every item of $X$, whatever else it holds.
absence: An item after ! must be missing from the basket.
count-as-support: the problem sheet calls the count itself the support. Both are given.

conclusions:
  support: >-
    {items} is in {count} of {n:basket|baskets}, so its support is {share:both}.

stories:
  itemset: '{story} The set is {items}.'
