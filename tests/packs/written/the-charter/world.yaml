# A burglary with a follower, a patrol, a shop, a ferry and a chase. It has one trap, which is meant:
#
# 1. Losing time after taking the charter, or leaving it behind. The player is caught within nine moves of the alarm.
#
# Nothing else should leave a player stuck: there is work on both banks, the sentry only throws intruders out, and Nan
# will not open the last door until the way out is ready.
format: 1
title: The Charter
author: The world project
start: print_shop
intro: >-
  The Governor has borrowed the town's charter, and means to light his pipe with it at dawn. The judge is six miles
  down the river. You are a printer's apprentice with one penny, and the only burglar you know is in the lock-up.

counters:
  pence: {start: 1, max: 9}
  beat: {max: 4}     # which walk of the cloister the sentry is in
  lead: {max: 10}    # moves left before the guards catch up

actions:
  - verbs: [count]
    response:
      - {when: [{counter: {name: pence, at_most: 0}}], text: You have no money at all.}
      - {when: [{counter: {name: pence, at_least: 1, at_most: 2}}], text: You have a penny or two.}
      - {when: [{counter: {name: pence, at_least: 3}}], text: You have threepence at least.}

proof:
  grace: 9
