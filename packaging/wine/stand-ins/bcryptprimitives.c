/* Rust's standard library, and so cryptography, takes its random bytes from ProcessPrng, which Wine 8 lacks. */
#include <windows.h>

BOOLEAN WINAPI SystemFunction036(void *, ULONG); /* RtlGenRandom */

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return SystemFunction036(bytes, (ULONG)count); }
