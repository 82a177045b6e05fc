undefined: undefined
'yes': 'yes'
'no': 'no'
none: none
more: '{n} more'
