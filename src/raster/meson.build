core_sources += files('bins.c', 'boundary.c', 'capsules.c', 'fill.c', 'mask.c', 'surround.c')
kernel_sources += files('rasterize.c')
