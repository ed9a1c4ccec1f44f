# endings.yaml
- id: all_aboard
  title: All aboard
  outcome: win
  when:   # every line must be true
    - in: lane
    - has: cat
  text: Marmalade takes the window seat. Now you can go.
