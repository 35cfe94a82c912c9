subdir('gradient')
subdir('stroke')
subdir('triangles')
subdir('layers')
subdir('markers')
subdir('grid')
subdir('mesh')
if runs_all_tests
  subdir('shader')
endif
