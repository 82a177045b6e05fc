title: Grouping values by KEX

options:
  alpha: The significance level of the χ² test.

sections:
  the-groups: The groups

rule: Values with the same label form a group, and “?” is a label too. Nominal values have no
  order, so any of them can be in one group.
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
    idea: Label each value first. Then compare the labels of the values.
    rule: Values with the same label form a group. The values labelled “?” also form one group.
    working: The labels are {found}.

mistakes:
  undecided-apart:
    what: Each value labelled “?” was put in a separate group.
    advice: “?” is a label like the others, so put those values in one group.

stories:
  loans: A bank gave {n} loans.
  visitors: A shop had {n} visitors.
  plots: A farm checked {n} fields.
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
