core_sources += files(
  'bins.c', 'coverage.c', 'field.c', 'job.c', 'linear.c', 'markers.c', 'profile.c', 'radial.c',
  'shader.c', 'stamps.c', 'steps.c', 'stroke.c', 'sweep.c', 'triangles.c',
)
