- id: silt
  name: silt fmt
  description: Format with silt, which is built from source when the hook is first used
  entry: silt fmt --write --list-different --ignore-unknown
  language: node
  types: [text]
  require_serial: true # silt uses all cores itself
- id: silt-system
  name: silt fmt
  description: Format with the silt that is on the PATH
  entry: silt fmt --write --list-different --ignore-unknown
  language: system
  types: [text]
  require_serial: true
