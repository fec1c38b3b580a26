/** Works out the engine's book of Renju fifths. */
@NullMarked
package gomoku.tools.book;

import org.jspecify.annotations.NullMarked;
