#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> xs(n);
    for (int &x : xs) std::cin >> x;
    int best = xs[0];
    for (int start = 0; start < n; start++)
        for (int end = start, sum = 0; end < n; end++) best = std::max(best, sum += xs[end]);
    std::cout << best << '\n';
}
