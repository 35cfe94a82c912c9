core_sources += files('log.c', 'outline.c', 'rewrite.c', 'tokens.c')
