# A salvage game with a carrying limit, a breath timer and a light. Its traps are meant:
#
# 1. Eating the pasty before the swan has had it, which leaves the vestry key in her nest.
# 2. Cutting the bell's lashing before the rope is on it.
# 3. Taking the register under water without wrapping it in the oilskin.
# 4. Leaving by the culvert, which brings the crypt down on the chalice, and puts anything else left there or on its
#    stair out of reach. What is dropped in the culvert is lost too.
# 5. Staying under until the nearest air is too far away. The player drowns within two moves.
# 6. Leaving the torch switched off in a dark room, which cannot then be entered.
format: 1
title: Low Water
author: The world project
start: lay_by
intro: >-
  Sixty years ago they flooded Harrowdale, and nobody thought to empty the church. Tomorrow the rains are due. The
  county museum has lent you a van and a crate, and would like the bell, the chalice and the parish register.
inventory: [pasty]

counters:
  breath: {start: 6, max: 6}
  load: {max: 4}
