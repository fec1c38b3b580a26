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
  NEEDS_A_CODE,
  WITHDRAWN,
  /** A live challenge names somebody who is not connected. */
  RIVAL_AWAY,
  ALREADY_CHALLENGED,
  TOO_MANY_DAY_GAMES,
  TOO_MANY_CHALLENGES,
  /** The server holds all the games by days that it may. */
  NO_ROOM_BY_DAYS,
  NOT_SAVED,
  EVENT_IS_OVER,
  /** The player had no opponent in that round. */
  NO_SUCH_GAME,
  /** An organiser may not stop a game that they are playing. */
  OWN_GAME,
  RULED_BY_AN_ADMIN,
  /** The ruling would change nothing. */
  SO_ALREADY,
  NO_ROUND_TO_HOLD,
  NO_HALF_BYE,
  PLAYS_ELSEWHERE,
  TOO_MANY_RULINGS,
  SILENCED,
  MESSAGE_TOO_LONG,
  TALKING_TOO_FAST,
  /** The member has asked for more than their share of the database. */
  ASKING_TOO_FAST
}
