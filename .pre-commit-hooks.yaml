- id: flowc-check
  name: flowc check
  description: Report every problem in a flowc project.
  language: python
  entry: flowc check
  args: [.]
  types: [yaml]
  pass_filenames: false
