# Sources lay their jobs out with these, which need no device.
core_sources += files('items.c', 'scene.c', 'table.c')

if not has_gpu
  core_sources += files('disabled.c')
  subdir_done()
endif

core_sources += files(
  'candidates.c', 'power.c',
  'buffer.c', 'context.c', 'device.c', 'dispatch.c', 'exit.c', 'fallback.c', 'loader.c', 'pass.c',
  'program.c', 'raster.c', 'render.c', 'shading.c', 'textures.c', 'thread.c', 'uniforms.c',
)
core_sources += files('binner.c', 'resident.c', 'slices.c')

# libEGL is opened at run time, so only the folders of the headers are taken. Even a partial
# dependency would reach cgrad.pc, and give static programs -lEGL.
foreach package : [egl_dep, gles_dep]
  folder = package.get_variable(pkgconfig: 'includedir')
  core_deps += declare_dependency(compile_args: '-idirafter' + folder)
endforeach
