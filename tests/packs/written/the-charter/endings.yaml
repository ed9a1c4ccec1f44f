- id: away
  title: Liberties Taken
  outcome: win
  text: The ebb carries you out of musket shot. By dawn the judge has the charter, and Nan has his watch.

- id: caught
  title: Helping with Enquiries
  outcome: lose
  when: [{flag: alarm}, {counter: {name: lead, at_most: 0}}]
  text: A hand closes on your collar. Nan, when you look round, has never been there.
