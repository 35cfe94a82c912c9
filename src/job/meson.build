core_sources += files('coverage.c', 'field.c', 'job.c', 'profile.c', 'steps.c', 'sweep.c')
