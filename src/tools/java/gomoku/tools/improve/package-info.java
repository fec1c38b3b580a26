/** The training loop: self-play, fitting and a match, generation after generation. */
@NullMarked
package gomoku.tools.improve;

import org.jspecify.annotations.NullMarked;
