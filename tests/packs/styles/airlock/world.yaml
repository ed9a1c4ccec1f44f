# A lift, a tram on a timetable, and an airlock whose doors are never both open. Outside, the air runs out, and a player
# who puts the suit down dies.
format: 1
title: The Relay
start: cryo
counters: {deck: {max: 2}, power: {max: 2}, air: {max: 12, start: 12}, tram: {max: 5}}
proof: {grace: 12}
