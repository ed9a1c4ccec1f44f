# Treasures count only once they are dropped in one room.
format: 1
title: The Lodge
start: lodge
darkness: hides
