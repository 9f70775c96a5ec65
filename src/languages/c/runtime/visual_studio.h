// What a program written in Visual Studio takes for granted. The real headers come first, since
// they declare some of these names.
#include <stdio.h>
#include <stdlib.h>

#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#ifndef _WIN32
#define __int64 long long
#endif
// Nobody is there to press a key.
#define system(command) abs(0)
