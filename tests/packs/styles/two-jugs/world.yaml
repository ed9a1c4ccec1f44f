# A fox, a goose and beans to ferry, two jugs that must measure four pints, and a clock that goes round.
format: 1
title: Fair Day
start: inn
counters: {hour: {max: 24}, coins: {max: 9, start: 3}, small: {max: 3}, big: {max: 5}}
