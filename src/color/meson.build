core_sources += files(
  'curve.c', 'fit.c', 'maps.c', 'maps-fine.c', 'maps-palettes.c', 'mix.c', 'ramp.c',
  'ramp-table.c', 'space.c', 'trace.c', 'transition.c',
)
