core_sources += files(
  'alpha.c', 'crossings.c', 'discs.c', 'fan.c', 'gradient.c', 'markers.c', 'mesh.c', 'pieces.c',
  'ribbon-colors.c', 'ribbon-mesh.c', 'ribbon-strips.c', 'ribbon.c', 'sector.c', 'sheet.c',
  'stroke.c', 'triangles.c', 'vector.c',
)
