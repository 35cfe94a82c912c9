subdir('widgets')
subdir('windows')
