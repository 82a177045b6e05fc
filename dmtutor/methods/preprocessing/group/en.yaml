title: Grouping values by KEX

options:
  alpha: The level of the χ² test.

sections:
  the-groups: The groups

rule: Values with one label form a group, and “?” counts as a label. The values have no order,
  so those of a group need not be neighbours.
label: '{c} for {v}'
group: '{set} with the label “{c}”'
more: and {n} more
task: '{story} {critical}'

conclusions:
  groups: >-
    The {m:value|values} of {a} {m:?forms|form} {n:group|groups}: {groups}.

steps:
  groups:
    ask: Which groups do the values of {a} form? Put each group in braces.
    idea: Values that say the same about the class belong together.
    rule: Values with one label form a group, and those labelled ? form one too.
    working: The labels are {found}.

mistakes:
  undecided-apart:
    what: leaving each value labelled “?” by itself
    advice: “?” is a label like the others, so those values form one group.

stories:
  loans: A bank made {n} loans.
  visitors: A shop had {n} visitors.
  plots: A farm checked {n} plots.
  parcels: A firm sent {n} parcels.

data:
  settings:
    loans:
      attribute: purpose
      values: [car, house, study, travel, repairs]
      target: loan
      classes: [repaid, lost, late]
    visitors:
      attribute: source
      values: [search, advert, email, blog, friend]
      target: act
      classes: [buys, leaves, asks]
    plots:
      attribute: soil
      values: [clay, sand, loam, peat, chalk]
      target: crop
      classes: [good, poor, fair]
    parcels:
      attribute: route
      values: [north, south, east, west, centre]
      target: parcel
      classes: [early, late, lost]
