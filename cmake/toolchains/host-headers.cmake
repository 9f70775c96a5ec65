# Every dependency is header-only, so a cross build can use the host's copies. They are searched
# last, to keep the host's C library from hiding the target's.
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
file(GLOB host_packages /usr/lib/*-linux-gnu/cmake)
list(APPEND CMAKE_PREFIX_PATH ${host_packages} /usr/share/cmake /usr)
