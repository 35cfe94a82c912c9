core_sources = []
kernel_sources = [] # Built once for each instruction set.
core_deps = [cairo_dep, glib_dep, m_dep]
core_include = [public_include, include_directories('.')]
core_args = ['-DG_LOG_DOMAIN="cgrad"']

# Each folder depends only on those before it.
subdir('base')
subdir('color')
subdir('glsl')
subdir('simd')
subdir('path')
subdir('raster')
subdir('composite')
subdir('core')
subdir('cpu')
subdir('gpu')
subdir('vector')
subdir('sources')
subdir('css')
subdir('check')
subdir('draw')

if os == 'posix'
  core_deps += [dependency('threads'), cc.find_library('dl', required: false)]
endif

texts = sorting_programs
foreach name, parts : programs
  texts += {name: [first_glsl, parts, last_glsl]}
endforeach
foreach name, parts : texts
  core_sources += custom_target(name + '.glsl.h',
    input: parts,
    output: name + '.glsl.h',
    command: [embed, '@OUTPUT@', name + '_glsl', '@INPUT@'],
  )
endforeach

core_libraries = []
foreach isa, flags : isas
  core_libraries += static_library('cgrad-' + isa, kernel_sources,
    c_args: [core_args, kernel_args, flags, '-DCG_ISA=' + isa],
    include_directories: core_include,
    dependencies: core_deps,
    gnu_symbol_visibility: 'hidden',
  )
endforeach

core = static_library('cgrad-core', core_sources,
  c_args: core_args,
  include_directories: core_include,
  dependencies: core_deps,
  link_whole: core_libraries,
  gnu_symbol_visibility: 'hidden',
)

# For tests and the benchmark, which reach past the public API.
core_dep = declare_dependency(
  link_with: core,
  include_directories: core_include,
  dependencies: core_deps,
)

libcgrad = library('cgrad',
  link_whole: core,
  dependencies: core_deps,
  # Our threads outlive any dlclose, so their code must too. Where the linker has no such flag,
  # base/os-*.c sees to it.
  link_args: cc.get_supported_link_arguments('-Wl,-z,nodelete'),
  version: meson.project_version(),
  install: true,
)

cgrad_dep = declare_dependency(
  link_with: libcgrad,
  include_directories: public_include,
  dependencies: cairo_dep,
)
meson.override_dependency('cgrad', cgrad_dep)

import('pkgconfig').generate(libcgrad,
  description: 'Exact, fast gradients for cairo',
  requires: 'cairo',
)

subdir('export')
subdir('table')
subdir('cli')
if gtk4_dep.found() or gir_dep.found()
  subdir('gobject')
endif
if gtk4_dep.found()
  subdir('gtk')
endif
if gir_dep.found()
  subdir('gobject/gir')
endif
