#ifndef TENON_UTILS_AVAILABILITY_MEASURE_H
#define TENON_UTILS_AVAILABILITY_MEASURE_H

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

/// Prints the median CPU seconds of `check`, which must accept its module.
template <typename Fn>
void measure(Fn check) {
  std::vector<double> seconds(21);
  for (double &each : seconds) {
    std::clock_t start = std::clock();
    if (!check())
      std::exit(EXIT_FAILURE);
    each = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  }
  std::sort(seconds.begin(), seconds.end());
  std::printf("%f\n", seconds[seconds.size() / 2]);
}

#endif // TENON_UTILS_AVAILABILITY_MEASURE_H
