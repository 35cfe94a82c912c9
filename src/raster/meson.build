core_sources += files('bins.c', 'boundary.c', 'capsules.c', 'contours.c', 'fill.c', 'mask.c', 'samples.c', 'stroke.c', 'surround.c')
kernel_sources += files('cover-stroke.c', 'rasterize.c')
