- id: fetch_spring
  title: Collect one item
  description: Spring is being held at the customs house. Get it out.
  done_when: [{flag: spring_loose}]

- id: paperwork
  title: Complete Form Nine
  description: Bring Mr Pounce liquid ink, the Great Stamp and one silver crown.
  starts_when: [{flag: served}]
  done_when: [{counter: {name: formalities, at_least: 3}}]
  effects: [{give: form}, {give: steel_key}]
  response: >-
    Mr Pounce fills in Form Nine like a man playing the cello, and brings down the stamp. "There. It
    lacks only the Comptroller's signature." His face falls. "Which he will not give. I cannot think
    why; he has not been himself since he had the safe altered." He slides the form across, and a
    steel key after it. "You are entitled to inspect the goods. I am not entitled to watch."

- id: warm_kitchen
  title: Thaw the muleteer
  description: Bruna will be more help once the kitchen stove is lit.
  starts_when: [{visited: kitchen}]
  done_when: [{flag: stove_lit}]
  response: >-
    Bruna unwinds by degrees, like a fern. "I pay my debts," she says. "They'll be wanting a crown
    off you. I've one put by from my old trade, in a chest, in a place that isn't on the plans. Go
    down to the vault and SAY NOTHING TO DECLARE. The key I left with the saint in the chapel. LOOK
    UNDER him, he's used to it."

- id: dead_letter
  title: The post must get through
  description: A letter is shut in the safe of the Dead Letter Office. Deliver it.
  starts_when: [{visited: dead_letters}]
  done_when: [{flag: reconciled}]
