options:
  taxonomy: >-
    Groups of items, as "dairy: milk, cheese; fruit: apple, pear", or a file of them.
  climb: Replace each item by its group so many levels up, or keep it beside all its groups.
  virtual: 'Add an item to some baskets: weekend=1,2,5-7.'
  window: 'The baskets are time steps: merge so many in a row.'
  stride: How far the window moves each time.
  positions: Keep each item's place in its window, as rain@1 and rain@2.
  absent: 'Add !A where A is missing, for these items: A,B or all.'

sections:
  the-new-baskets: The new baskets

groups-added: By the taxonomy, a basket that holds an item also holds each of its groups.
nearest-group: Rare items become frequent when they are grouped. Replace each item by its group.
higher-group: Rare items become frequent when they are grouped. Replace each item by its group
  {climb} levels up, or by its highest if it has fewer.
group-counts-once: A basket with several items of one group holds that group once.
in-no-group: >-
  {loose} {n:?is|are} in no group, and {n:?stays as it is|stay as they are}.
virtual-items: A virtual item is a fact about the purchase and not a thing bought. Add {names}
  to the baskets that {n:?it describes|they describe}, and count as with any other item.
windows: The series has $T$ = {steps:time step|time steps}. A window of $w = {width}$ moves
  along it by $s = {stride}$, and all that happens inside the window is one basket. {order}
order-kept: The number after @ is the item's place in its window.
order-lost: The order inside a window is lost, and an item that comes again counts once.
whole-windows: only whole windows count. Courses differ here.
absences: >-
  For dissociation rules, an absence is an item too: !{item} is in every basket without {item}.
  Where baskets are small, absences are frequent and crowd out the useful rules.
in-every-basket: Every basket holds {items}.
in-no-basket: No basket holds {items}.
in-baskets: '{items} is in {n:?basket|baskets} {numbers}.'
in-many-baskets: '{items} is in baskets {numbers} and {more} more.'
count: '{which} So $n({items}) = {count}$.'
no-confidence: $conf = n(X ∪ Y)/n(X)$ is undefined, since $n(X) = 0$.
no-lift: $lift = conf(X → Y)/(n(Y)/n)$ is undefined, since $n({side}) = 0$.
rows-left-out: --full shows every row.
span: '{a} to {b}'
more: '{n} more'
in-all: '{n} in all'

changes:
  generalised: the items are generalised
  groups: the groups are added
  virtual: the virtual items are added
  window: its time steps are merged
  absences: the absences are added

columns:
  basket: basket
  window: window
  steps: steps
  items: items

steps:
  windows:
    symbol: n
    ask: How many whole windows, and so how many baskets, does the series give?
    idea: A window must lie wholly inside the series. Where can it start?
  basket:
    ask: What does basket {number} hold once {changes}?
    idea: 'A basket is a set: an item that comes twice is written once.'
    rule: Start from the given items, and make each change in turn.
    working: Start from {before}.
  window:
    ask: What does window {number} hold once {changes}?
    idea: 'A basket is a set: an item that comes twice is written once.'
    rule: Start from the given items, and make each change in turn.
    working: Start from {before}.
  count:
    ask: How many baskets hold {items}?
    idea: A basket counts if it meets the whole set, whatever else is in it.
    rule: Go through the baskets, and tick each one that has every item of the set.
    working: '{which}'
  count-with-absence:
    ask: How many baskets hold {items}?
    idea: A basket counts if it meets the whole set, whatever else is in it.
    rule: Go through the baskets, and tick each one that has every item of the set. An item
      after ! must be missing.
    working: '{which}'
  support:
    symbol: supp({what})
    ask: What is the support of {what}, as a share of all baskets?
    idea: Support says how common it is to find all these items together.
  confidence:
    symbol: conf({rule})
    ask: What is the confidence of {rule}?
    idea: Look only at the baskets to which the rule applies. How often is it right there?
  no-confidence:
    ask: What is the confidence of {rule}?
    idea: Look only at the baskets to which the rule applies. How often is it right there?
    rule: $conf = n(X ∪ Y)/n(X)$
    working: Here $n(X) = 0$.
  lift:
    symbol: lift({rule})
    ask: What is the lift of {rule}?
    idea: How many times better is the rule than guessing its right side with no condition?
  no-lift:
    ask: What is the lift of {rule}?
    idea: How many times better is the rule than guessing its right side with no condition?
    rule: $lift = conf(X → Y)/(n(Y)/n)$
    working: Here $n({side}) = 0$.
  negative-border:
    ask: Which sets form the negative border?
    idea: >-
      It lies just outside the frequent sets: remove any one item and you are back inside.
    rule: A set is in the negative border if it is not frequent, but all its proper subsets
      are.
    working: Add one item to ∅ or to a frequent set, and test every subset of what you get.
      The frequent sets are {frequent}.

mistakes:
  steps-as-windows:
    what: taking the number of time steps for the number of baskets
    advice: The baskets are the windows, and each must fit wholly inside the series.
  any-item:
    what: counting the baskets that meet any part of the set
    advice: A basket counts only if it meets all of it.
  nothing-else:
    what: counting only the baskets that hold these items and nothing else
    advice: A basket with further items counts too.
  counted-twice:
    what: counting a basket again for each time that an item or its group comes in it
    advice: Each basket counts once at most.
  absence-ignored:
    what: counting the baskets that hold the item after !
    advice: '! asks for the baskets without that item.'
  share-for-count:
    what: giving the support as a share
    advice: Give the number of baskets here.
  count-for-share:
    what: giving the support as a count, as the problem sheet does
    advice: Give it as a share of all baskets here.
  confidence-reversed:
    what: dividing by the count of the right side, which gives the confidence of the reverse
      rule
    advice: >-
      Divide by the baskets to which the rule applies: those with its left side.
  lift-for-confidence:
    what: taking the lift for the confidence
    advice: Confidence is not divided by the support of the right side.
  support-for-confidence:
    what: dividing by all baskets, which gives the support
    advice: Confidence looks only at the baskets with the left side.
  confidence-for-lift:
    what: stopping at the confidence
    advice: Lift compares the confidence with how common the right side is anyway.
  lift-of-counts:
    what: putting counts where the lift needs shares
    advice: Divide each count by the number of baskets first.
  all-infrequent:
    what: listing all the sets that are not frequent
    advice: >-
      Keep only the smallest of them: those whose proper subsets are all frequent.
  positive-border:
    what: listing the largest frequent sets, which are the positive border
    advice: The negative border is made of sets that are not frequent.
  single-items-left-out:
    what: leaving out the single items that are not frequent
    advice: The only proper subset of a single item is ∅, which is frequent.

stories:
  places:
    corner-shop: A corner shop recorded {n} purchases.
    stationer: A stationer recorded {n} purchases.
    canteen: A canteen noted what was on {n} trays.
    pizzeria: A pizzeria lists the toppings of {n} orders.
    web-shop: A web shop recorded {n} orders.
    faculty: A faculty lists the courses that {n} students chose.
    database: A database holds {n} transactions.
  virtual:
    weekend: >-
      {story} Purchases {numbers} were made at the weekend: give them the virtual item {name}.
    card: >-
      {story} Purchases {numbers} were made by card: give them the virtual item {name}.
    evening: >-
      {story} Purchases {numbers} were made in the evening: give them the virtual item {name}.
    member: >-
      {story} Purchases {numbers} were made by a club member: give them the virtual item {name}.
  taxonomy: A shop recorded {n} purchases, and sorts its goods into groups.
  absence: '{story} !{item} means that a basket lacks {item}.'
  absence-as-item: '{story} Treat it as one more item.'
  series:
    alarms: A server logged its alarms in each of {n} hours, one in each row.
    weather: A weather diary covers {n} days, one in each row.
    symptoms: A patient noted symptoms on {n} days, one in each row.
  window: >-
    {story} A window of {width} rows slides down by one row at a time, and each whole window
    is a basket.

data:
  items:
    corner-shop: [bread, eggs, jam, milk, tea]
    stationer: [glue, ink, pad, pen, tape]
    canteen: [cake, fish, rice, soup, tea]
    pizzeria: [corn, egg, ham, olive, tuna]
    web-shop: [bag, cable, lamp, mouse, stand]
    faculty: [AI, DB, law, maths, stats]
    database: [A, B, C, D, E]
  virtual-items:
    weekend: weekend
    card: card
    evening: evening
    member: member
  taxonomies:
    - dairy: [milk, cheese]
      fruit: [apple, pear]
      bakery: [bun, loaf]
    - drink: [cola, juice]
      snack: [crisps, nuts]
      sweet: [fudge, toffee]
    - tool: [saw, drill]
      paint: [gloss, matt]
      fixing: [nail, screw]
    - top: [shirt, vest]
      shoe: [boot, sandal]
      hat: [cap, beret]
  events:
    alarms: [cpu, disk, net]
    weather: [fog, rain, wind]
    symptoms: [ache, cough, fever]

errors:
  no-arrow: A rule has one arrow. Write it in quotes, as "A1,A2 -> A4".
  no-right-side: The rule concludes nothing. Name an item after the arrow.
  on-both-sides: '{name} is on both sides of the rule. Keep it on one side only.'
  misprinted-a5: >-
    There is no item A5: Problem 9b of the sheet asks about it, but Table 3 has only A1 to A4.
    Work "A1,A2 -> A3" in its place.
  no-item: There is no item “{item}” in {name}. {advice}
  virtual: Write a name and its baskets, counted from 1, as weekend=1,2,5-7.
  virtual-taken: There is already an item {name}. Give --virtual another name.
  no-such-basket: --virtual {name} names basket {number}, but the last is {n}. Correct it.
  climb: It must be all, or a number of levels from 1 to 99, but is {text}.
  no-window: --{option} needs --window. Add it.
  window-too-long: --window {width} is longer than the series, which ends at step {n}. Choose
    a shorter one.
  no-absent-item: --absent names no item. Write some, as A,B, or all.
  absence-taken: There is already an item {name}. Leave it out of --absent.
  too-many-entries: The new baskets could hold over {most:,} items in all. {fix}
  too-many-items: There would be over {most:,} different items. {fix}
  fix-climb: Give --climb a number.
  fix-virtual: Use fewer --virtual items.
  fix-absent: Name fewer items in --absent.
  fix-window: Choose a shorter --window.
