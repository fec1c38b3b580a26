package gomoku.lobby;

/** Why the lobby would not do what was asked. Nothing has changed. */
public enum LobbyRefusal {
  /** Someone else took the challenge, its host withdrew it, or the game has ended. */
  GONE,
  UNKNOWN_CODE,
  OWN_CHALLENGE,
  /** The member has a game to finish first. */
  ALREADY_PLAYING,
  /** The member is expected in an event, and so can take on no other game or event. */
  IN_AN_EVENT,
  NEEDS_A_KEY,
  ALREADY_ORGANISING,
  TOO_MANY_EVENTS,
  /** The event is full, has no round left to pair, or is a round robin that has begun. */
  ENTRIES_CLOSED,
  TOO_FEW_ENTRANTS,
  NOT_THE_ORGANISER,
  NOT_AN_ADMIN,
  SILENCED,
  MESSAGE_TOO_LONG,
  TALKING_TOO_FAST,
  /** The member has asked for more than their share of the database. */
  ASKING_TOO_FAST
}
