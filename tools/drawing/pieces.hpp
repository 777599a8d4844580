#pragma once

#include <string_view>

namespace bagh {

/// SVG groups with the ids `tiger` and `goat`: discs of `pieceRadius` about the origin. One is dark and one is light,
/// so that they can be told apart in grey.
inline constexpr std::string_view pieceDefinitions = R"svg(<g id="tiger">
<circle cy="3" r="40" opacity=".25"/>
<circle r="39" fill="#8f2d12" stroke="#3a1608" stroke-width="2"/>
<g id="tiger-half">
<circle cx="19" cy="-20" r="8.5" fill="#f39222"/><circle cx="19" cy="-20" r="4.5" fill="#2a140a"/>
<path d="M-.5-24C14-24 24-17 26-5L31 4 27 5 29 13 23 13C19 24 9 29-.5 29Z" fill="#f39222"/>
<path d="M-.5 7C6 4 13 9 14 14L22 11C19 24 9 29-.5 29Z" fill="#fff6e4"/>
<path d="M4-3Q8-12 18-8Q15 1 4-3Z" fill="#fff6e4"/>
<path d="M-.5-21 11-19-.5-17.5ZM-.5-15 8-13.5-.5-11.5ZM25-9 19-3 26-4ZM28 0 16 4 27 5ZM26 8 17 9 23 13ZM-.5 7H6Q5 12-.5 14Z" fill="#2a140a"/>
<circle cx="10.5" cy="-5" r="2.8" fill="#2a140a"/>
<path d="M0 13V16Q4 22 10 17M4-2Q8-11 18-8" fill="none" stroke="#2a140a" stroke-width="1.6" stroke-linecap="round"/>
</g>
<use xlink:href="#tiger-half" transform="scale(-1 1)"/>
</g>
<g id="goat">
<circle cy="3" r="36" opacity=".25"/>
<circle r="35" fill="#fffdf6" stroke="#4a4036" stroke-width="2"/>
<g id="goat-half">
<path d="M3-13C4-27 17-31 24-19C17-24 11-21 10-11Z" fill="#a07c48"/>
<path d="M10-11Q22-12 28-1Q17 2 10-4Z" fill="#6b6258"/>
<path d="M-.5 18H5Q4 26-.5 31Z" fill="#6b6258"/>
<path d="M-.5-16C8-16 13-11 13-3C13 4 9 8 8 15Q7 22-.5 22Z" fill="#cfc6b6"/>
<ellipse cx="7" cy="-3" rx="2.4" ry="1.9" fill="#2b2520"/>
<path d="M3.5 12 0 15V18L3.5 18.5" fill="none" stroke="#2b2520" stroke-width="1.5" stroke-linecap="round"/>
</g>
<use xlink:href="#goat-half" transform="scale(-1 1)"/>
</g>
)svg";

} // namespace bagh
