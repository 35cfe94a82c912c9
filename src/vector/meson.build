core_sources += files(
  'alpha.c', 'crossings.c', 'discs.c', 'fan.c', 'gradient.c', 'mesh.c', 'pieces.c', 'ribbon.c', 'ribbon-colors.c',
  'ribbon-mesh.c', 'ribbon-strips.c', 'sector.c', 'sheet.c', 'stroke.c', 'vector.c',
)
core_sources += files('triangles.c')
core_sources += files('markers.c')
