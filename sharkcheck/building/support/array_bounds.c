// Reports an index outside its array as UBSan does, for a compiler that can check it but has no UBSan library.
#include <stdio.h>

struct place {
    const char *file;
    unsigned line, column;
};

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *where, void *index) {
    struct place *place = (struct place *)where;
    if (!place->line) return;
    fprintf(stderr, "%s:%u:%u: runtime error: index %d out of bounds\n\n", place->file, place->line,
            place->column, (int)(__INTPTR_TYPE__)index);
    fflush(stderr);
    place->line = 0;  // once for each place
}
