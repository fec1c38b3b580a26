package gomoku.database;

/** A game as a list shows it. What its record does not say is empty. */
public record GameSummary(
    int id, String x, String o, String event, String date, GameResult result, int moves) {}
