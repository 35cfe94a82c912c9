core_sources += files(
  'curve.c', 'fit.c', 'maps.c', 'mix.c', 'ramp.c', 'ramp-table.c', 'space.c', 'trace.c', 'transition.c',
)
