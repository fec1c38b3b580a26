/** Measures {@code gomoku serve} under many players, on loopback. */
@NullMarked
package gomoku.tools.load;

import org.jspecify.annotations.NullMarked;
