core_sources += files('canvas.c')
kernel_sources += files('copy.c')
