# The scroll opens anything, once. Only the tomb has no other way in.
format: 1
title: The Apprentice
start: study
