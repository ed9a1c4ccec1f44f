# People and animals

- id: nan
  name: Nan Pell
  aliases: [nan]
  description: Seventy years old, and never convicted of anything that she did.
  portable: false
  actions:
    - verbs: [give]
      with: [picks]
      requires: [{flag: nan_free}]
      effects: [{remove: picks}, {set: nan_equipped}]
      response: They vanish into her hair.
      fail_text: Not in front of the constable.
    - verbs: [ask]
      words: [door, iron door]
      requires: [{in: anteroom}, {flag: nan_equipped}, {flag: rope_tied}, {flag: skiff_ready}]
      effects: [{open: iron_door}]
      response: It takes her as long as a sneeze. "Once you lift that paper, run."
      fail_text: '"Picks, a rope off the roof and a boat with oars. Then show me your door."'
    - verbs: [talk]
      response: '"Way out first, way in second," says Nan.'

- id: landlady
  description: She owns the net loft, and collects seditious verse.
  portable: false
  actions:
    - verbs: [give]
      with: [ballad]
      effects: [{remove: ballad}, {give: loft_key}]
      response: She reads as far as the rhyme for "Governor", wipes her eyes, and slides a key across the bar.

- id: chandler
  description: He asks no questions, and charges for it.
  portable: false

- id: constable
  description: He is doing the accounts on his fingers.
  portable: false

- id: dog
  name: yard dog
  description: It would leave its post for a fish.
  portable: false
  actions:
    - verbs: [give]
      with: [herring]
      effects: [{remove: herring}, {set: dog_fed}, {drop: oars}]
      response: It carries the herring under the barge, and leaves you the oars.

- id: porter
  description:
    - {when: [{not: {flag: porter_asleep}}], text: "He is thirsty, and it would take more than gin to fell him."}
    - {when: [{flag: porter_asleep}], text: He is smiling at the ceiling.}
  portable: false
  actions:
    - verbs: [give]
      with: [nightcap]
      effects: [{remove: nightcap}, {set: porter_asleep}]
      response: He drinks to the Governor, and slides off the stool.
    - verbs: [give]
      with: [gin]
      response: Plain gin would only make him sing. You think better of it.

- id: sentry
  description: He goes south, east, north, west, and never looks behind him.
  portable: false

# What can be carried

- {id: ballad, description: "Nine verses about the Governor, each a hanging matter."}
- {id: loft_key, description: It smells of tar.}
- {id: picks, name: lock picks, description: They could pass for hairpins.}
- {id: herring, description: Nobody will miss it.}
- {id: rope, description: Sixty feet of best hemp.}
- {id: lantern, description: It will burn all night., light: true}
- {id: gin, name: some gin, description: The cork is dissolving.}
- {id: valerian, name: some valerian, description: The label says that a leaf steeped in spirits will drop an ox.}
- {id: nightcap, description: Gin with a green tinge.}
- {id: oars, description: They are warm from the dog.}
- {id: lard, name: some lard, description: It would loosen anything.}
- {id: charter, description: "One sheepskin, four seals and all the liberties of the town."}

- id: toffee
  name: some toffee
  description: It has no bearing on the liberties of the town.
  actions:
    - verbs: [eat]
      effects: [{remove: toffee}]
      response: You are unable to speak for some time.

# What stays where it is

- id: mattress
  description: It crackles.
  portable: false
  actions:
    - verbs: [search, lift]
      requires: [{not: {flag: ballad_found}}]
      effects: [{set: ballad_found}, {give: ballad}]
      response: You pull out the one ballad that the soldiers missed.
      fail_text: Only straw.

- id: skiff
  aliases: [boat]
  description:
    - It is small, dry and nobody's in particular.
    - {when: [{not: {flag: skiff_ready}}], text: It has no oars.}
  scenery: true
  actions:
    - verbs: [launch]
      requires: [{has: charter}]
      effects: [{end: away}]
      response: Nan takes the tiller.
      fail_text: Not without the charter.

- {id: bolt, description: It wants grease., scenery: true}
- {id: flagpole, description: It would bear two people., scenery: true}
