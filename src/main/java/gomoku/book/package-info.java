/** A player's opening book, in SQLite, kept by position. See docs/book.md. */
@NullMarked
package gomoku.book;

import org.jspecify.annotations.NullMarked;
