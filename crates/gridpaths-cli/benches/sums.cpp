// The least sum of a file of numbers, by the textbook loop: sums stream|read FILE.

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

template <class Next> long long least_sum(Next next) {
    int rows = next(), cols = next();
    std::vector<long long> sums(cols + 1, 1LL << 60);
    sums[1] = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 1; col <= cols; col++) sums[col] = std::min(sums[col], sums[col - 1]) + next();
    }
    return sums[cols];
}

static char buffer[1 << 16];

int main(int, char **args) {
    if (std::string(args[1]) == "stream") {
        std::ifstream file(args[2]);
        std::printf("%lld\n", least_sum([&] {
            int number;
            file >> number;
            return number;
        }));
        return 0;
    }
    int file = open(args[2], O_RDONLY);
    char *at = buffer, *end = buffer;
    auto character = [&] {
        if (at == end) at = buffer, end = buffer + read(file, buffer, sizeof buffer);
        return at < end ? *at++ : '\0';
    };
    std::printf("%lld\n", least_sum([&] {
        char c = character();
        while (c == ' ' || c == '\n') c = character();
        int sign = c == '-' ? (c = character(), -1) : 1, number = 0;
        for (; c >= '0'; c = character()) number = 10 * number + (c - '0');
        return sign * number;
    }));
}
