tests += {'raster-bins': executable('raster-bins', 'bins.c', dependencies: core_dep)}
