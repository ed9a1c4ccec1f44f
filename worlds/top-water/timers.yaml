# The chase. Each step of the escape starts it again and there is no turning back, so only wasted
# moves are fatal, and nobody is left rowing in a game that is already lost.
- id: launch
  turns: 6
  warnings:
    5: The searchlight swings across the water, passes you, stops, and comes back.
    4: '"You in the boat! Stay where you are!" The engine picks up.'
    3: Their bow wave reaches you, and rocks the boat.
    2: The light is so close that you can see the stitches in Dad's cap.
    1: A man is standing in the bow with a boathook. You have time for one thing more.
  effects: [{end: third_time}]
