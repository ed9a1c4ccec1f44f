# Every pack has this file. Play it with `world play`, and check it with `world validate`.
format: 2
title: The Walled Garden
# author: Your name
intro: It is a fine morning, and you are on the wrong side of a wall.

# The id of the room in which the player starts, from rooms.yaml.
start: lane

# This names the game for good, so that saves outlive a change of title. Leave it as it is.
ifid: 00000000-0000-0000-0000-000000000000
