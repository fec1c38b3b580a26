/** Holds the coach's reviews against a longer search. */
@NullMarked
package gomoku.tools.reviews;

import org.jspecify.annotations.NullMarked;
