/** Mines puzzles from self-play, and checks them without the engine. */
@NullMarked
package gomoku.tools.puzzles;

import org.jspecify.annotations.NullMarked;
