pixman_dep = dependency('pixman-1', include_type: 'system')

support_dep = declare_dependency(
  link_with: static_library('test-support',
    'backends.c', 'moves.c', 'pixels.c', 'random.c', 'random-path.c',
    c_args: [runs_all_tests ? [] : '-DCPU_ONLY', has_gpu ? [] : '-DWITHOUT_EGL'],
    include_directories: '..',
    dependencies: core_dep,
  ),
  include_directories: include_directories('..'),
  dependencies: core_dep,
)
