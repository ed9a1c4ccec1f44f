# The words that players type.

# Each built-in verb and each command of the program, by its id. The first of its `words` is its name, and an action
# that has the name hears all the others too.
#   preposition   what usually stands before its second thing; `with` if none is given
#   separable     its last word may follow the thing: "turn lamp on"
#   with_more     the verb that it means when anything follows it
#   reserved      by its name alone it always reaches the program, so that no pack can keep a player from saving
verbs:
  - {id: go, words: [go, move, walk]}
  - {id: take, words: [take, get, grab, pick up], preposition: from}
  - {id: drop, words: [drop]}
  - {id: put, words: [put], preposition: in}
  - {id: open, words: [open]}
  - {id: close, words: [close, shut]}
  - {id: unlock, words: [unlock]}
  - {id: lock, words: [lock]}
  - {id: switch-on, words: [switch on, turn on], separable: true}
  - {id: switch-off, words: [switch off, turn off], separable: true}
  - {id: use, words: [use], preposition: 'on'}
  - {id: give, words: [give], preposition: to}
  - {id: combine, words: [combine]}
  - {id: examine, words: [examine, x, inspect, look at]}
  - {id: wait, words: [wait, z]}
  - {id: look, words: [look, l], with_more: examine}
  - {id: inventory, words: [inventory, i, inv]}
  - {id: map, words: [map]}
  - {id: quests, words: [quests]}
  - {id: again, words: [again, g], reserved: true}
  - {id: undo, words: [undo], reserved: true}
  - {id: help, words: [help, '?'], reserved: true}
  - {id: exits, words: [exits]}
  - {id: save, words: [save], reserved: true}
  - {id: load, words: [load, restore], reserved: true}
  - {id: saves, words: [saves]}
  - {id: hint, words: [hint]}
  - {id: restart, words: [restart]}
  - {id: quit, words: [quit, q]}

preposition: with

# In compass order, each with its name first.
directions:
  - [north, 'n']
  - [northeast, ne]
  - [east, e]
  - [southeast, se]
  - [south, s]
  - [southwest, sw]
  - [west, w]
  - [northwest, nw]
  - [up, u]
  - [down, d]
  - [in]
  - [out]
