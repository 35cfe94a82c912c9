core_sources += files(
  'bins.c', 'coverage.c', 'field.c', 'job.c', 'linear.c', 'radial.c', 'profile.c', 'steps.c', 'stroke.c', 'sweep.c',
)
core_sources += files('triangles.c')
core_sources += files('markers.c')
core_sources += files('stamps.c')
core_sources += files('shader.c')
