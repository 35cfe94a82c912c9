core_sources += files(
  'color.c', 'color-names.c', 'geometry.c', 'math.c', 'parse-gradient.c', 'parse-ramp.c',
  'position.c', 'scanner.c', 'source.c', 'spelling.c', 'stops.c', 'value.c',
)
