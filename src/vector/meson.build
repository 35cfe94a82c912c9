core_sources += files(
  'alpha.c', 'bands.c', 'bands-alpha.c', 'mesh.c', 'pieces.c', 'regions.c', 'sampling.c', 'shades.c', 'viewport.c',
  'vector.c',
)
