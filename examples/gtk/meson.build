silk = custom_target(
  input: 'demo/silk.glsl',
  output: 'silk.glsl.h',
  command: [embed, '@OUTPUT@', 'silk_glsl', '@INPUT@'],
)

gtk_examples = [
  executable('minimal', 'minimal.c', dependencies: cgrad_gtk4_dep),
  executable('cgrad-demo', silk,
    'demo/canvas.c', 'demo/charts.c', 'demo/controls.c', 'demo/discs.c', 'demo/export.c',
    'demo/main.c', 'demo/radial.c', 'demo/shader.c', 'demo/stamps.c', 'demo/stroke.c',
    # Later versions deprecate the dialogs that 4.6 has.
    c_args: '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_6',
    dependencies: [cgrad_gtk4_dep, m_dep],
  ),
]
if gtk3_dep.found()
  gtk_examples += executable('gtk3', 'gtk3.c', dependencies: [cgrad_dep, gtk3_dep])
endif
