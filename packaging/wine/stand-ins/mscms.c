/* Qt's Windows plugin asks for the screen's colour profile, and Wine 8 aborts in WcsCreateIccProfile. Here there is none. */
__declspec(dllexport) void *OpenColorProfileW(void) { return 0; }
__declspec(dllexport) void *WcsCreateIccProfile(void) { return 0; }
__declspec(dllexport) int GetColorProfileFromHandle(void) { return 0; }
__declspec(dllexport) int CloseColorProfile(void) { return 1; }
