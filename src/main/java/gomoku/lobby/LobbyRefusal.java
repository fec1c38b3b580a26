package gomoku.lobby;

/** Why the lobby would not do what was asked. Nothing has changed. */
public enum LobbyRefusal {
  /** Someone else took the challenge, its host withdrew it, or the game has ended. */
  GONE,
  UNKNOWN_CODE,
  OWN_CHALLENGE,
  /** The member has a game to finish first. */
  ALREADY_PLAYING
}
