// What GLib's own build would find out about WebAssembly, which is the same on every computer.
// build.sh adds the version.

#ifndef __GLIBCONFIG_H__
#define __GLIBCONFIG_H__

#include <float.h>
#include <glib/gmacros.h>
#include <limits.h>

#define GLIB_HAVE_ALLOCA_H
#define GLIB_USING_SYSTEM_PRINTF
#define G_OS_UNIX
#define G_VA_COPY va_copy
#define G_HAVE_GINT64 1
#define G_HAVE_ISO_VARARGS 1
#define G_HAVE_GNUC_VARARGS 1
#define G_HAVE_GROWING_STACK 0
#define G_GNUC_INTERNAL
#define G_THREADS_ENABLED
#define G_THREADS_IMPL_POSIX
#define G_ATOMIC_LOCK_FREE
#define G_DIR_SEPARATOR '/'
#define G_DIR_SEPARATOR_S "/"
#define G_SEARCHPATH_SEPARATOR ':'
#define G_SEARCHPATH_SEPARATOR_S ":"

typedef signed char gint8;
typedef unsigned char guint8;
typedef short gint16;
typedef unsigned short guint16;
typedef int gint32, GPid;
typedef unsigned guint32;
typedef long long gint64, goffset;
typedef unsigned long long guint64;
typedef long gssize, gintptr;
typedef unsigned long gsize, guintptr;

#define GLIB_SIZEOF_VOID_P 4
#define GLIB_SIZEOF_LONG 4
#define GLIB_SIZEOF_SIZE_T 4
#define GLIB_SIZEOF_SSIZE_T 4

#define G_MINFLOAT FLT_MIN
#define G_MAXFLOAT FLT_MAX
#define G_MINDOUBLE DBL_MIN
#define G_MAXDOUBLE DBL_MAX
#define G_MINSHORT SHRT_MIN
#define G_MAXSHORT SHRT_MAX
#define G_MAXUSHORT USHRT_MAX
#define G_MININT INT_MIN
#define G_MAXINT INT_MAX
#define G_MAXUINT UINT_MAX
#define G_MINLONG LONG_MIN
#define G_MAXLONG LONG_MAX
#define G_MAXULONG ULONG_MAX
#define G_MAXSIZE ULONG_MAX
#define G_MINSSIZE LONG_MIN
#define G_MAXSSIZE LONG_MAX
#define G_MINOFFSET LLONG_MIN
#define G_MAXOFFSET LLONG_MAX

#define G_GINT64_CONSTANT(number) (number##LL)
#define G_GUINT64_CONSTANT(number) (number##ULL)
#define G_GOFFSET_CONSTANT(number) (number##LL)

#define G_GINT16_MODIFIER "h"
#define G_GINT16_FORMAT "hi"
#define G_GUINT16_FORMAT "hu"
#define G_GINT32_MODIFIER ""
#define G_GINT32_FORMAT "i"
#define G_GUINT32_FORMAT "u"
#define G_GINT64_MODIFIER "ll"
#define G_GINT64_FORMAT "lli"
#define G_GUINT64_FORMAT "llu"
#define G_GOFFSET_MODIFIER "ll"
#define G_GOFFSET_FORMAT "lli"
#define G_GSIZE_MODIFIER "l"
#define G_GSSIZE_MODIFIER "l"
#define G_GSIZE_FORMAT "lu"
#define G_GSSIZE_FORMAT "li"
#define G_GINTPTR_MODIFIER "l"
#define G_GINTPTR_FORMAT "li"
#define G_GUINTPTR_FORMAT "lu"
#define G_POLLFD_FORMAT "%d"
#define G_PID_FORMAT "i"

#define GPOINTER_TO_INT(pointer) ((gint)(pointer))
#define GPOINTER_TO_UINT(pointer) ((guint)(pointer))
#define GINT_TO_POINTER(number) ((gpointer)(glong)(number))
#define GUINT_TO_POINTER(number) ((gpointer)(gulong)(number))

#define G_BYTE_ORDER G_LITTLE_ENDIAN
#define GINT16_TO_LE(number) ((gint16)(number))
#define GUINT16_TO_LE(number) ((guint16)(number))
#define GINT32_TO_LE(number) ((gint32)(number))
#define GUINT32_TO_LE(number) ((guint32)(number))
#define GINT64_TO_LE(number) ((gint64)(number))
#define GUINT64_TO_LE(number) ((guint64)(number))
#define GSIZE_TO_LE(number) ((gsize)(number))
#define GUINT16_TO_BE(number) GUINT16_SWAP_LE_BE(number)
#define GUINT32_TO_BE(number) GUINT32_SWAP_LE_BE(number)
#define GUINT64_TO_BE(number) GUINT64_SWAP_LE_BE(number)

#define GLIB_SYSDEF_POLLIN = 1
#define GLIB_SYSDEF_POLLPRI = 2
#define GLIB_SYSDEF_POLLOUT = 4
#define GLIB_SYSDEF_POLLERR = 8
#define GLIB_SYSDEF_POLLHUP = 16
#define GLIB_SYSDEF_POLLNVAL = 32

#endif
