#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char **argv) {
    std::mt19937 rng(std::atoi(argv[1]));
    int n = 3 + rng() % 10;
    std::printf("%d\n", n);
    for (int i = 1; i <= n; i++) std::printf("%d%c", int(rng() % 2001) - 1000, i < n ? ' ' : '\n');
}
