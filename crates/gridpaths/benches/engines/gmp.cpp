// The baselines on GMP. Each prints its seconds and then its result.
//
//   gmp sweep COLS < cells     the textbook loop; one byte a cell, 1 for blocked
//   gmp binomial N K           C(N, K) and its digits
#include <gmpxx.h>

#include <chrono>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

static std::string sweep(const std::string& cells, std::size_t cols) {
    std::vector<mpz_class> ways(cols);
    ways[0] = 1;
    for (std::size_t row = 0; row < cells.size(); row += cols) {
        for (std::size_t col = 0; col < cols; ++col) {
            if (cells[row + col] == 1) {
                ways[col] = 0;
            } else if (col > 0) {
                ways[col] += ways[col - 1];
            }
        }
    }
    return ways.back().get_str();
}

static std::string binomial(unsigned long n, unsigned long k) {
    mpz_class value;
    mpz_bin_uiui(value.get_mpz_t(), n, k);
    return value.get_str();
}

int main(int argc, char** argv) {
    const std::vector<std::string> args(argv + 1, argv + argc);
    const std::string cells(std::istreambuf_iterator<char>(std::cin), {});
    const auto started = std::chrono::steady_clock::now();
    const std::string result = args.at(0) == "sweep"
                                   ? sweep(cells, std::stoul(args.at(1)))
                                   : binomial(std::stoul(args.at(1)), std::stoul(args.at(2)));
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - started;
    std::cout << seconds.count() << ' ' << result;
}
