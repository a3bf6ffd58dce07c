- id: flowc-check
  name: flowc check
  description: Report every problem in a flowc project.
  language: python
  entry: flowc check
  args: [.]
  types_or: [yaml, python]
  pass_filenames: false
