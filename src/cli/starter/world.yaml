# Every pack has this file. Play it with `world play`, and check it with `world validate`.
format: 1
title: The Walled Garden
# author: Your name
intro: It is a fine morning, and you are on the wrong side of a wall.

# The id of the room in which the player starts, from rooms.yaml.
start: lane
