# The player can carry three things. Events keep the count, and an action refuses a fourth.
format: 1
title: Baking Day
start: kitchen
counters:
  load: {max: 8}
