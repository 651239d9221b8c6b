// Runs TestU01's SmallCrush on the 32-bit words of standard input.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <testu01/bbattery.h>
#include <testu01/swrite.h>
#include <testu01/unif01.h>

enum { BLOCK_WORDS = 1 << 14 };

static unsigned next_word(void) {
    static uint32_t block[BLOCK_WORDS];
    static size_t used = BLOCK_WORDS;
    if (used == BLOCK_WORDS) {
        if (fread(block, sizeof block, 1, stdin) != 1) {
            (void)fputs("smallcrush: the input ended early\n", stderr);
            exit(EXIT_FAILURE);
        }
        used = 0;
    }
    return block[used++];
}

int main(void) {
    char name[] = "stdin";
    swrite_Basic = FALSE;
    bbattery_SmallCrush(unif01_CreateExternGenBits(name, next_word));
    for (int i = 0; i < bbattery_NTests; i++) {
        printf("p|%s|%.17f\n", bbattery_TestNames[i], bbattery_pVal[i]);
    }
    return EXIT_SUCCESS;
}
