- id: salvaged
  title: Accessioned
  outcome: win
  when:
    - at: {item: bell, container: crate}
    - at: {item: chalice, container: crate}
    - at: {item: parcel, container: crate}
  text: You nail down the lid as the first drops hit the windscreen. Harrowdale can go back to sleep.

- id: drowned
  title: Of This Parish
  outcome: lose
  when: [{counter: {name: breath, at_most: 0}}]
  text: You are the first to be laid here in sixty years.
