# What GCC needs on Windows, whether it runs there or builds for it.
enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 NTDDI_VERSION=0x0A000006 WIN32_LEAN_AND_MEAN NOMINMAX)

# GCC spills AVX registers as if the stack were aligned for them, which it cannot do there (its bug 54412). The units
# are also too large for the plain format of objects.
add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)

# No DLL is needed but the system's, and each thread gets the stack that it has on Linux.
add_link_options(-static LINKER:--stack,0x800000)
link_libraries(ws2_32 mswsock)

# engine/system/windows/ mends these two of the run-time library's.
add_link_options(LINKER:--wrap=mbrtowc LINKER:-u,__wrap_mbrtowc LINKER:-u,__cxa_thread_atexit)
