# world.yaml
format: 2
title: Moving Day
start: garden   # the id of the first room
intro: The van is loaded and waiting in the lane. Nobody has seen the cat.
