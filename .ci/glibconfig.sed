# Turns the glibconfig.h of 64-bit Linux into that of 64-bit Windows, where long has 32 bits.
/^typedef .* long g(u?int64|s?size|u?intptr);/s/long/long long/
/^#define G_G(U?INT64|S?SIZE|U?INTPTR)_(MODIFIER|FORMAT)/s/"l/"ll/
/^#define G_GU?INT64_CONSTANT/s/L\)/LL)/
/^#define G_M(AX|IN)S?SIZE/s/LONG/INT64/
/^#define G(POINTER_TO_U?INT|U?INT_TO_POINTER)/s/long/int64/
/^#define GLIB_SIZEOF_LONG/s/8/4/
/^#define GU?LONG_TO_/s/INT64/INT32/
s/^#define G_OS_UNIX/#define G_OS_WIN32\n#define G_PLATFORM_WIN32/
s/G_THREADS_IMPL_POSIX/G_THREADS_IMPL_WIN32/
s/^typedef int GPid/typedef void *GPid/
/^#define G_DIR_SEPARATOR/s|/|\\\\|
/^#define G_SEARCHPATH_SEPARATOR/s/:/;/
/^#define (GLIB_HAVE_ALLOCA_H|GLIB_USING_SYSTEM_PRINTF|G_HAVE_GNUC_VISIBILITY)/d
