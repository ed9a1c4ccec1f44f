- id: world-validate
  name: world validate
  description: Check every pack in the repository.
  entry: world validate --deny-warnings
  language: rust
  # A change in one file can break another, and a deleted file is not passed, so every pack is checked.
  pass_filenames: false
  always_run: true
