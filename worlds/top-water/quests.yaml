- id: find_dad
  title: Find Dad
  description: Before the water does, or the police.
  done_when: [{visited: houseplace}]
  points: 5

- id: find_name
  title: Find the name
  description: Dad wrote it down, somewhere that the parson would never climb.
  starts_when: [{flag: trusted}]
  done_when: [{flag: named}]
  points: 10

- id: find_place
  title: Find the place
  description: Under the warden.
  starts_when: [{flag: named}]
  done_when: [{flag: dug}]
  points: 10

- id: get_home
  title: Bring them home
  description: Get Dad to your mother's grave without being caught.
  starts_when: [{flag: chosen}]
  done_when: [{flag: escaped}, {in: cemetery}]
  points: 5
