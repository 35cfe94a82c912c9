core_sources += files(
  'color.c', 'color-names.c', 'parse-ramp.c', 'scanner.c', 'spelling.c', 'stops.c', 'value.c',
)
