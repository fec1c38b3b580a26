package gomoku.tools.train;

/**
 * A position, reduced to what one model reads.
 *
 * @param seat the mover's seat
 * @param variant for a value, the side to move; for a policy, 1 under threat
 * @param terms a few numbers for each point that matters
 * @param target for a value, the expected result; for a policy, the index of the chosen point
 */
@SuppressWarnings("ArrayRecordComponent") // Millions are held, and never compared.
record Example(int seat, int variant, char[] terms, float target) {}
