package gomoku.ui.words;

import gomoku.coach.Phrases;
import gomoku.lobby.ChallengesByDays;
import gomoku.lobby.GamesByDays;
import gomoku.lobby.LobbyRefusal;
import gomoku.lobby.Talk;
import gomoku.match.MatchRefusal;
import gomoku.rules.OpeningRefusal;

/** Why a request was turned down, and what to do instead. */
public final class RefusalWords {
  private RefusalWords() {}

  public static String of(MatchRefusal refusal) {
    if (refusal instanceof MatchRefusal.ByRules rules) {
      return of(rules.refusal());
    }
    return switch ((MatchRefusal.Reason) refusal) {
      case NOT_A_PLAYER -> "You are watching.";
      case NOT_YOUR_TURN -> "It is not your turn yet.";
      case GAME_OVER -> "The game is over.";
      case GAME_NOT_OVER -> "Finish this game first.";
      case NOTHING_TO_UNDO -> "There is nothing to undo.";
      case NOTHING_TO_REDO -> "There is nothing to redo.";
      case OUT_OF_TIME -> "A loss on time stands. Browse the moves to play on from one.";
      case ALREADY_DECLINED -> "That was declined, and cannot be asked for again just now.";
      case ANSWER_FIRST -> "Answer your opponent's offer first.";
      case NO_OFFER -> "There is no offer to answer.";
      case OPPONENT_AWAY -> "Your opponent is not here to answer.";
      case IN_AN_EVENT -> "An event's game is not called off. Whoever stays away forfeits.";
      case NO_REMATCH_BY_DAYS ->
          "A game by days has no rematch. Challenge them again, in the lobby.";
      case TOO_SOON_TO_CALL_OFF -> "Your opponent is here, or still has time to return.";
    };
  }

  public static String of(LobbyRefusal refusal) {
    return switch (refusal) {
      case GONE -> "That game is no longer on offer.";
      case UNKNOWN_CODE ->
          "No game or event has that code. Check it, and that your friend is still waiting.";
      case OWN_CHALLENGE -> "That challenge is your own. Someone else has to take it.";
      case ALREADY_PLAYING -> "You have a game to finish first. Go back to it, and play or resign.";
      case IN_AN_EVENT -> "You are expected in an event. Play it out, or leave it first.";
      case NEEDS_A_KEY ->
          "Events and games by days are for players with an SSH key. ssh-keygen makes one.";
      case ALREADY_ORGANISING ->
          "You have an event already, or all the events by days that one key may. Play one out, or end it first.";
      case TOO_MANY_EVENTS -> "This server has too many events open. Enter one, or try later.";
      case ENTRIES_CLOSED ->
          "That event is full, or too far on to take another player. You can still watch.";
      case TOO_FEW_ENTRANTS -> "An event needs two players. Share its code, and wait for them.";
      case NOT_THE_ORGANISER -> "Only the event's organiser, or an admin, can do that.";
      case NOT_AN_ADMIN -> "Only an admin can do that. You can mute anyone for yourself.";
      case NEEDS_A_CODE -> "That event needs its code. Ask its organiser.";
      case WITHDRAWN -> "An arbiter has withdrawn you from that event. Ask its organiser.";
      case RIVAL_AWAY -> "They are not connected. A clock in days, such as 3d, can wait for them.";
      case ALREADY_CHALLENGED ->
          "You have challenged them already. Wait for the answer, or take it back.";
      case TOO_MANY_DAY_GAMES ->
          "You may have up to "
              + GamesByDays.MAX_EACH
              + " games and challenges by days. Finish one first.";
      case TOO_MANY_CHALLENGES ->
          "You may have up to "
              + ChallengesByDays.MAX_EACH
              + " challenges by days. Take one back first.";
      case NO_ROOM_BY_DAYS -> "This server has no room for another game by days. Try later.";
      case NOT_SAVED ->
          "Not saved: the server cannot write its club's records. Please tell its host.";
      case EVENT_IS_OVER -> "That event is over.";
      case NO_SUCH_GAME -> "They had no game in that round. Check the round and the name.";
      case OWN_GAME -> "That game is your own. Play it out first, or ask an admin.";
      case RULED_BY_AN_ADMIN -> "An admin has ruled on that game. Only an admin can change it now.";
      case SO_ALREADY -> "That is so already. Nothing was changed.";
      case NO_ROUND_TO_HOLD ->
          "Only an event that has begun, and has a round to come, can be held.";
      case NO_HALF_BYE ->
          "A half-point bye is for one who is playing in a Swiss, if its next round can be paired without them.";
      case PLAYS_ELSEWHERE -> "They are playing in another event, and have to leave it first.";
      case TOO_MANY_RULINGS -> "This event's record is full. Ask an admin.";
      case SILENCED -> "An admin has silenced you. You can still play.";
      case MESSAGE_TOO_LONG ->
          "A message may have up to " + Talk.LONGEST_MESSAGE + " characters. Say it in fewer.";
      case TALKING_TOO_FAST -> "Not sent: you are talking too fast. Wait two seconds.";
      case ASKING_TOO_FAST -> "That is too many requests at once. Wait a moment.";
    };
  }

  private static String of(OpeningRefusal refusal) {
    if (refusal instanceof OpeningRefusal.Illegal illegal) {
      return Phrases.refusal(illegal.refusal());
    }
    if (refusal instanceof OpeningRefusal.OutsideArea outside) {
      return Phrases.point(outside.point())
          + (outside.area().nearest() > 0
              ? " is too near the centre."
              : " is too far from the centre.");
    }
    if (refusal instanceof OpeningRefusal.Mirrors mirrors) {
      return Phrases.point(mirrors.point())
          + " mirrors "
          + Phrases.point(mirrors.offered())
          + ", so it is the same move.";
    }
    return switch ((OpeningRefusal.Mismatch) refusal) {
      case NO_PASS -> "Only Renju has a pass, once six stones are down.";
      case CHOICE_DUE -> "Choose how to go on before you place a stone.";
      case NOT_AN_OPTION -> "That choice is not on offer now.";
      case ALREADY_OFFERED -> "That point is on offer already.";
      case NOT_OFFERED -> "That point is not on offer.";
    };
  }
}
