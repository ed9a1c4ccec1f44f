- id: goose_eaten_west_bank
  outcome: lose
  when: [{in: east_bank}, {at: {item: fox, room: west_bank}}, {at: {item: goose, room: west_bank}}]
  text: The end.
- id: beans_eaten_west_bank
  outcome: lose
  when: [{in: east_bank}, {at: {item: beans, room: west_bank}}, {at: {item: goose, room: west_bank}}]
  text: The end.
- id: goose_eaten_east_bank
  outcome: lose
  when: [{in: west_bank}, {at: {item: fox, room: east_bank}}, {at: {item: goose, room: east_bank}}]
  text: The end.
- id: beans_eaten_east_bank
  outcome: lose
  when: [{in: west_bank}, {at: {item: beans, room: east_bank}}, {at: {item: goose, room: east_bank}}]
  text: The end.
- id: won
  outcome: win
  when:
    - {at: {item: fox, room: fairground}}
    - {at: {item: goose, room: fairground}}
    - {at: {item: beans, room: fairground}}
    - {has: rosette}
    - {has: medal}
  text: The end.
