#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <vector>

namespace bagh {

/// The lower half of a symmetric matrix: row i has i + 1 cells.
using HalfMatrix = std::vector<std::vector<double>>;

/// Solves linear equations whose matrix is positive definite.
class Cholesky {
public:
    explicit Cholesky(HalfMatrix matrix = {}) : factor_(std::move(matrix)) {
        constexpr double leastPivot = 1e-12; // against rounding
        for (std::size_t i = 0; i < factor_.size(); ++i) {
            std::vector<double>& row = factor_[i];
            for (std::size_t j = 0; j < i; ++j)
                row[j] = (row[j] - dot(row, factor_[j], j)) / factor_[j][j];
            row[i] = std::sqrt(std::max(row[i] - dot(row, row, i), leastPivot));
        }
    }

    [[nodiscard]] std::vector<double> solve(std::vector<double> x) const {
        for (std::size_t i = 0; i < x.size(); ++i)
            x[i] = (x[i] - dot(factor_[i], x, i)) / factor_[i][i];
        for (std::size_t i = x.size(); i-- > 0;) {
            const std::vector<double>& row = factor_[i];
            const double known = x[i] /= row[i];
            for (std::size_t j = 0; j < i; ++j)
                x[j] -= row[j] * known;
        }
        return x;
    }

private:
    static double dot(const std::vector<double>& a, const std::vector<double>& b, std::size_t count) {
        return std::transform_reduce(a.data(), a.data() + count, b.data(), 0.0);
    }

    HalfMatrix factor_;
};

} // namespace bagh
