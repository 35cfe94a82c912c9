core_sources += files(
  'bins.c', 'coverage.c', 'field.c', 'job.c', 'linear.c', 'radial.c', 'profile.c', 'steps.c', 'stroke.c', 'sweep.c',
)
