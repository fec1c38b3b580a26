/** Turns the facts of matches and the lobby into sentences, for every front end. Internal. */
@NullMarked
package gomoku.ui.words;

import org.jspecify.annotations.NullMarked;
