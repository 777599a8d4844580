#pragma once

#include <string_view>

namespace bagh {

/// The games that come with the program, as a variants file.
inline constexpr std::string_view builtInVariants = R"(
[baghchal]
points = a5 b5 c5 d5 e5 / a4 b4 c4 d4 e4 / a3 b3 c3 d3 e3 / a2 b2 c2 d2 e2 / a1 b1 c1 d1 e1
lines = a5 b5 c5 d5 e5, a4 b4 c4 d4 e4, a3 b3 c3 d3 e3, a2 b2 c2 d2 e2, a1 b1 c1 d1 e1,
        a1 a2 a3 a4 a5, b1 b2 b3 b4 b5, c1 c2 c3 c4 c5, d1 d2 d3 d4 d5, e1 e2 e3 e4 e5,
        a1 b2 c3 d4 e5, a5 b4 c3 d2 e1, a3 b4 c5, c5 d4 e3, a3 b2 c1, c1 d2 e3
tigers = a5 e5 a1 e1
goats = 20
captures = 5

[aaduhuli]
points = c5 / a4 b4 c4 d4 e4 f4 / a3 b3 c3 d3 e3 f3 / a2 b2 c2 d2 e2 f2 / b1 c1 d1 e1
lines = a4 b4 c4 d4 e4 f4, a3 b3 c3 d3 e3 f3, a2 b2 c2 d2 e2 f2, b1 c1 d1 e1,
        c5 b4 b3 b2 b1, c5 c4 c3 c2 c1, c5 d4 d3 d2 d1, c5 e4 e3 e2 e1, a4 a3 a2, f4 f3 f2
layout = c5 2.5 5,
         a4 0 3, b4 1.5 3, c4 2.167 3, d4 2.833 3, e4 3.5 3, f4 5 3,
         b3 1 2, c3 2 2, d3 3 2, e3 4 2,
         b2 0.5 1, c2 1.833 1, d2 3.167 1, e2 4.5 1,
         b1 0 0, c1 1.667 0, d1 3.333 0, e1 5 0
tigers = c5 b1 e1
goats = 15
captures = 6

[aadupuli]
base = aaduhuli
tigers = c5 c4 d4
captures = 5

[lenchoa]
points = b4 / a3 b3 c3 / a2 b2 c2 / a1 b1 c1
lines = a3 b3 c3, a2 b2 c2, a1 b1 c1, b4 a3 a2 a1, b4 b3 b2 b1, b4 c3 c2 c1
layout = b4 1.5 3, a3 1 2, b3 1.5 2, c3 2 2, a2 0.5 1, b2 1.5 1, c2 2.5 1, b1 1.5 0, c1 3 0
tigers = b4
goats = 6
captures = 3

[hulimane]
base = lenchoa
goats = 5
captures = 2

[demala]
base = aadupuli
captures = 8

[hatdiviyan]
base = lenchoa
tigers = ?
first = tigers
goats = 7
captures = 4

[diviyankeliya]
points = c9 e9 g9 / d8 e8 f8 / a7 c7 d7 e7 f7 g7 i7 / b6 c6 d6 e6 f6 g6 h6 / a5 b5 c5 d5 e5 f5 g5 h5 i5 /
         b4 c4 d4 e4 f4 g4 h4 / a3 c3 d3 e3 f3 g3 i3 / d2 e2 f2 / c1 e1 g1
lines = c9 e9 g9, d8 e8 f8, c7 d7 e7 f7 g7, c6 d6 e6 f6 g6, a5 b5 c5 d5 e5 f5 g5 h5 i5, c4 d4 e4 f4 g4,
        c3 d3 e3 f3 g3, d2 e2 f2, c1 e1 g1,
        a3 a5 a7, b4 b5 b6, c3 c4 c5 c6 c7, d3 d4 d5 d6 d7, e1 e2 e3 e4 e5 e6 e7 e8 e9, f3 f4 f5 f6 f7,
        g3 g4 g5 g6 g7, h4 h5 h6, i3 i5 i7,
        c3 d4 e5 f6 g7, c7 d6 e5 f4 g3, a7 b6 c5 d4 e3 f2 g1, a3 b4 c5 d6 e7 f8 g9, c1 d2 e3 f4 g5 h6 i7,
        c9 d8 e7 f6 g5 h4 i3
tigers = ? ?
first = tigers
goats = 24
captures = 24

[kaooa]
points = c5 / a4 b4 d4 e4 / b3 d3 / c2 / a1 e1
lines = a4 b4 d4 e4, c5 b4 b3 a1, c5 d4 d3 e1, a4 b3 c2 e1, e4 d3 c2 a1
layout = c5 2 3.804,
         a4 0 2.351, b4 1.528 2.351, d4 2.472 2.351, e4 4 2.351,
         b3 1.236 1.453, d3 2.764 1.453, c2 2 0.898, a1 0.764 0, e1 3.236 0
tigers = ?
goats = 7
captures = 4

[baghguti]
base = baghchal
tigers = c1 c5
herd = b2*5 d2*5 b4*5 d4*5
jumps = chain
captures = 20

[sherbakar]
base = baghguti
herd = b2*5 d2*5 b4*5 d4*4
goats = 19
captures = 19

[baghbandi]
points = a9 c9 e9 / b8 c8 d8 / a7 b7 c7 d7 e7 / a6 b6 c6 d6 e6 / a5 b5 c5 d5 e5 / a4 b4 c4 d4 e4 / a3 b3 c3 d3 e3 /
         b2 c2 d2 / a1 c1 e1
lines = a9 c9 e9, b8 c8 d8, a7 b7 c7 d7 e7, a6 b6 c6 d6 e6, a5 b5 c5 d5 e5, a4 b4 c4 d4 e4, a3 b3 c3 d3 e3, b2 c2 d2,
        a1 c1 e1, a3 a4 a5 a6 a7, b3 b4 b5 b6 b7, c1 c2 c3 c4 c5 c6 c7 c8 c9, d3 d4 d5 d6 d7, e3 e4 e5 e6 e7,
        a3 b4 c5 d6 e7, a7 b6 c5 d4 e3, a5 b4 c3 d2 e1, e5 d4 c3 b2 a1, a5 b6 c7 d8 e9, e5 d6 c7 b8 a9
tigers = ? ?
herd = b4*8 d4*8 b6*8 d6*8
first = tigers
jumps = chain
goats = 32
captures = 32

[adugo]
points = a7 b7 c7 d7 e7 / a6 b6 c6 d6 e6 / a5 b5 c5 d5 e5 / a4 b4 c4 d4 e4 / a3 b3 c3 d3 e3 / b2 c2 d2 / a1 c1 e1
lines = a7 b7 c7 d7 e7, a6 b6 c6 d6 e6, a5 b5 c5 d5 e5, a4 b4 c4 d4 e4, a3 b3 c3 d3 e3, b2 c2 d2, a1 c1 e1,
        a3 a4 a5 a6 a7, b3 b4 b5 b6 b7, c1 c2 c3 c4 c5 c6 c7, d3 d4 d5 d6 d7, e3 e4 e5 e6 e7,
        a3 b4 c5 d6 e7, a7 b6 c5 d4 e3, a5 b4 c3 d2 e1, e5 d4 c3 b2 a1, a5 b6 c7, e5 d6 c7
tigers = c5
herd = a7 b7 c7 d7 e7 a6 b6 c6 d6 e6 a5 b5 d5 e5
first = tigers
jumps = chain
goats = 14
captures = 5

[foxandgeese]
points = c7 d7 e7 / c6 d6 e6 / a5 b5 c5 d5 e5 f5 g5 / a4 b4 c4 d4 e4 f4 g4 / a3 b3 c3 d3 e3 f3 g3 / c2 d2 e2 / c1 d1 e1
lines = c7 d7 e7, c6 d6 e6, a5 b5 c5 d5 e5 f5 g5, a4 b4 c4 d4 e4 f4 g4, a3 b3 c3 d3 e3 f3 g3, c2 d2 e2, c1 d1 e1,
        a3 a4 a5, b3 b4 b5, c1 c2 c3 c4 c5 c6 c7, d1 d2 d3 d4 d5 d6 d7, e1 e2 e3 e4 e5 e6 e7, f3 f4 f5, g3 g4 g5,
        c1 d2 e3 f4 g5, e1 d2 c3 b4 a5, a3 b4 c5 d6 e7, g3 f4 e5 d6 c7, c3 d4 e5, c5 d4 e3
tigers = ?
herd = a3 b3 c3 d3 e3 f3 g3 c2 d2 e2 c1 d1 e1
first = tigers
goats = 13
captures = 10

[liebre]
base = baghchal
tigers = c3
herd = a3 e3 a2 b2 c2 d2 e2 a1 b1 c1 d1 e1
goats = 12
captures = 3
)";

} // namespace bagh
