#include <algorithm>
#include <iostream>

int main() {
    int n, here;
    std::cin >> n >> here;
    int best = here;
    for (int x; --n && std::cin >> x;) best = std::max(best, here = std::max(x, here + x));
    std::cout << best << '\n';
}
