format: 2
game: The Tower
room: hall
heading: north
visited:
- quay
- hall
inventory:
- lamp
in_rooms: {}
in_containers:
  key: chest
gone:
- coin
switches:
  lamp: true
latches:
  chest: open
  gate: open
flags:
  blessed: true
  tide: false
counters:
  oil: 2
events:
- echo
quests:
  turn_tide: done
turn: 14
