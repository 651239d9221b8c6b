/* Prints the 10,000th word of MT19937. */
#include <inttypes.h>
#include <ransu.h>
#include <stdio.h>

int main(void) {
    static uint32_t words[10000];
    ransu_mt19937 generator;
    ransu_mt19937_seed(&generator, 5489);
    ransu_mt19937_fill(ransu_best_isa(), &generator, words, 10000, RANSU_WORDS);
    printf("%" PRIu32 "\n", words[9999]);
    return 0;
}
