// Tables for spreadsheets.

/** A spreadsheet takes a cell that starts so for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\s*([-+=@#$%('"＝＋－＠.,\p{Nd}\p{Sc}]|(true|false)\s*$|[a-z]{3,9}[ -]?\d)/iu;

/** @param {string | number} cell */
function field(cell) {
    if (typeof cell === "number") return String(cell);
    return `"${NOT_TEXT.test(cell) ? "'" : ""}${cell.replaceAll('"', '""')}"`;
}

/**
 * The byte-order mark tells Excel that it is UTF-8.
 * @param {(string | number)[][]} rows
 */
export const toCsv = (rows) => `\ufeff${rows.map((cells) => `${cells.map(field).join(",")}\r\n`).join("")}`;
