"""The one module that is compiled for the oldest processors, so that it can turn them away."""

cdef extern from *:
    """
    #if defined(__x86_64__)
    #define df_has_popcnt() __builtin_cpu_supports("popcnt")
    #else
    #define df_has_popcnt() 1
    #endif
    """
    bint df_has_popcnt()


def is_supported():
    return df_has_popcnt()
