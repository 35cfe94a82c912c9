core_sources += files(
  'buffer.c', 'context.c', 'device.c', 'dispatch.c', 'exit.c', 'fallback.c', 'loader.c', 'pass.c',
  'program.c', 'raster.c', 'render.c', 'scene.c', 'shading.c', 'table.c', 'textures.c', 'thread.c',
  'uniforms.c',
)

# libEGL is opened at run time, so only the folders of the headers are taken. Even a partial
# dependency would reach cgrad.pc, and give static programs -lEGL.
foreach package : ['egl', 'glesv2']
  folder = dependency(package, method: 'pkg-config').get_variable(pkgconfig: 'includedir')
  core_deps += declare_dependency(compile_args: '-idirafter' + folder)
endforeach
core_deps += [dependency('threads'), cc.find_library('dl', required: false)]
