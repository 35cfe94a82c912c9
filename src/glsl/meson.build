core_sources += files('log.c', 'loops.c', 'outline.c', 'overloads.c', 'print.c', 'rewrite.c', 'tokens.c', 'zeros.c')
