core_sources += files(
  'background.c', 'cascade.c', 'color.c', 'color-functions.c', 'color-names.c', 'declarations.c',
  'font.c', 'geometry.c', 'math.c', 'parse-gradient.c', 'parse-ramp.c', 'position.c',
  'properties.c', 'scanner.c', 'source.c', 'spelling.c', 'stops.c', 'value.c', 'variables.c',
)
