host_scenes = static_library('host-scenes', 'scenes.c', dependencies: support_dep)
host_deps = [support_dep, gpu_fixture]

foreach name : ['faults', 'kept', 'limits', 'process', 'soak']
  tests += {'host-' + name: executable('host-' + name, name + '.c',
    link_with: host_scenes,
    dependencies: host_deps,
  )}
endforeach

# .ci/tsan builds and runs this one under ThreadSanitizer.
thread_sources = ['threads.c']
wraps = []
if get_option('b_sanitize') == 'thread'
  thread_sources += 'glib-ordering.c'
  foreach function : [
    'g_atomic_rc_box_release', 'g_atomic_rc_box_release_full', 'g_atomic_ref_count_dec',
    'g_cond_wait', 'g_cond_wait_until', 'g_mutex_lock', 'g_mutex_unlock',
    'g_once_init_enter', 'g_once_init_leave', 'g_thread_pool_new', 'g_thread_pool_push',
  ]
    wraps += '-Wl,--wrap=' + function
  endforeach
endif
tests += {'host-threads': executable('host-threads', thread_sources,
  link_with: host_scenes,
  link_args: wraps,
  dependencies: support_dep,
)}

if get_option('default_library') == 'shared'
  tests += {'host-unload': executable('host-unload', 'unload.c',
    c_args: '-DLIBRARY="@0@"'.format(libcgrad.full_path()),
    link_depends: libcgrad,
    include_directories: public_include,
    dependencies: [cairo_dep, glib_dep, cc.find_library('dl', required: false)],
  )}
endif
