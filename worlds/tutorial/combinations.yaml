# combinations.yaml
- a: matches
  b: candle
  consume: [matches, candle]   # both are used up
  produce: lit_candle
  response: The last match catches, and so does the candle.
