/* Breaks each rule of convention.py, to show that it still finds them. It is built without stack probes. */
#define EXPORT __declspec(dllexport)

int _DllMainCRTStartup(void) {
    return 1;
}

static void small_frame(int at) {
    volatile char bytes[20];
    bytes[at] = 1;
}

static void large_frame(int at) {
    volatile char bytes[20000];
    bytes[at] = 1;
}

EXPORT void two_large_frames(int at) {
    static void (*const table[])(int) = {small_frame, large_frame, small_frame};
    volatile char bytes[20000];
    table[at](at);
    bytes[at] = 1;
}

EXPORT void variable_frame(int size) {
    volatile char bytes[size];
    bytes[0] = 1;
}

EXPORT void clobbers(void) {
    __asm__ volatile("pxor %xmm6, %xmm6; mov $1, %esi");
}

EXPORT void red_zone(void) {
    __asm__ volatile("movq $0, -8(%rsp)");
}

EXPORT void misaligned(void) {
    __asm__ volatile("vmovaps %ymm0, (%rsp)");
}
