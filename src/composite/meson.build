core_sources += files('canvas.c')
kernel_sources += files('blend.c', 'copy.c')
