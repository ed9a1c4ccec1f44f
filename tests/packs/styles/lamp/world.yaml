# The lamp burns a unit of oil on every move while it is on, and can be filled once.
format: 1
title: The Old Workings
start: hut
darkness: hides
counters:
  oil: {start: 24, max: 60}
