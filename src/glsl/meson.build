core_sources += files(
  'lists.c', 'log.c', 'loops.c', 'outline.c', 'overloads.c', 'ports.c', 'print.c', 'rewrite.c',
  'tokens.c', 'zeros.c',
)
