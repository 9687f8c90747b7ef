#include <cstdio>
#include <cstdlib>

// The exit statuses of an input validator.
const int VALID = 42, INVALID = 43;

void require(bool holds, const char *otherwise) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", otherwise);
    std::exit(INVALID);
}

// A number from 1 to `most`, with no sign and no leading zero, and then exactly the character `after`.
int take(int most, char after) {
    int next = std::getchar(), number = 0;
    require('1' <= next && next <= '9', "expected a positive number");
    for (; '0' <= next && next <= '9'; next = std::getchar()) {
        number = 10 * number + (next - '0');
        require(number <= most, "a number is too large");
    }
    require(next == after, after == ' ' ? "expected one space" : "expected the end of the line");
    return number;
}

void take_end() { require(std::getchar() == EOF, "there is more after the end of the case"); }
