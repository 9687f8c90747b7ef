// Fills a local variable that has no initialiser: see uninitialised.py.
// It includes no header, whose names might clash.
#define SHARKCHECK_TEXT(name) #name
#define SHARKCHECK_SYMBOL(prefix, name) __asm__(SHARKCHECK_TEXT(prefix) #name)
extern char *sharkcheck_getenv(const char *) SHARKCHECK_SYMBOL(__USER_LABEL_PREFIX__, getenv);
extern int sharkcheck_atoi(const char *) SHARKCHECK_SYMBOL(__USER_LABEL_PREFIX__, atoi);

static inline void sharkcheck_fill(void *start, __SIZE_TYPE__ size, int number) {
    static int chosen, is_known;
    if (!is_known) {
        const char *setting = sharkcheck_getenv("SHARKCHECK_UNSET");
        chosen = setting ? sharkcheck_atoi(setting) : 0;
        is_known = 1;
    }
    __builtin_memset(start, chosen == number || chosen < 0, size);
}

#ifdef __cplusplus
#define SHARKCHECK_FILL(name, number) \
    if (__is_trivial(__typeof__(name))) sharkcheck_fill((void *)&name, sizeof(name), number)
#else
#define SHARKCHECK_FILL(name, number) sharkcheck_fill((void *)&name, sizeof(name), number)
#endif
