- id: rope
  actions: &limit
    - verbs: [take]
      requires: [{counter: {name: load, at_least: 3}}]
      response: Your hands are full.
- {id: crowbar, actions: *limit}
- {id: barn_key, actions: *limit}
- {id: flour, actions: *limit}
- {id: eggs, actions: *limit}
- {id: butter, actions: *limit}
- {id: honey, actions: *limit}
- {id: tin, actions: *limit}
