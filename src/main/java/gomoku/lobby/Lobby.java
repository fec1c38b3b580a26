package gomoku.lobby;

import gomoku.match.Ticker;
import gomoku.rules.Swap2.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Who is connected and who wants a game. Any thread may use it, through a {@link Pass}. */
public final class Lobby {
  // No 0, 1, I, L or O, which are misread when a code is passed on.
  private static final String CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  private static final int CODE_LENGTH = 6;

  private final List<Pass> passes = new CopyOnWriteArrayList<>();
  private final Map<Pass, Challenge> challenges = new LinkedHashMap<>();
  private final Duels duels;
  private final RandomGenerator random;
  private LobbyView view = new LobbyView(List.of(), List.of(), List.of());
  private volatile boolean stale;
  private int lastNumber;
  private int guests;

  /**
   * Opens an empty lobby.
   *
   * @param random makes the codes, so it has to be unpredictable
   * @param log takes a word for each event, and its detail
   */
  public Lobby(
      Archive archive, Ticker ticker, RandomGenerator random, BiConsumer<String, String> log) {
    this.duels = new Duels(archive, ticker, log, this::changed);
    this.random = random;
  }

  /** Takes up a game from before a restart. It stays adjourned until both players are back. */
  public synchronized void resume(Scoresheet sheet) {
    duels.add(++lastNumber, sheet);
  }

  /** Returns a new guest, who is nobody else whatever the name. */
  public synchronized Member guest(String name) {
    return new Member(newCode(), name + "#guest" + ++guests, true);
  }

  /** Lets a member in. */
  public Pass enter(Member member) {
    Pass pass = new Pass(this, member);
    passes.add(pass);
    changed();
    return pass;
  }

  /** Returns a member's games that are still being played. */
  public List<Scoresheet> unfinished(Member member) {
    return duels
        .all()
        .map(duel -> duel.view().sheet())
        .filter(sheet -> !sheet.isOver() && sheet.role(member).isPresent())
        .toList();
  }

  /** Stops and saves every clock, before the players are sent away. */
  public void suspend() {
    duels.all().forEach(Duel::suspend);
  }

  synchronized LobbyView view() {
    if (stale) {
      stale = false;
      view =
          new LobbyView(
              people(),
              challenges.values().stream().filter(each -> each.code() == null).toList(),
              duels.all().filter(Lobby::canBeWatched).toList());
    }
    return view;
  }

  int crowd() {
    return passes.size();
  }

  Optional<Duel> awaiting(Member member) {
    return duels.all().filter(duel -> duel.awaits(member)).findFirst();
  }

  synchronized Optional<Challenge> challengeOf(Pass pass) {
    return Optional.ofNullable(challenges.get(pass));
  }

  synchronized Optional<Objection> post(Pass pass, Conditions conditions, boolean secret) {
    if (!unfinished(pass.member()).isEmpty()) {
      return Optional.of(Objection.ALREADY_PLAYING);
    }
    withdrawAll(pass.member());
    challenges.put(
        pass, new Challenge(++lastNumber, pass.member(), conditions, secret ? newCode() : null));
    changed();
    return Optional.empty();
  }

  synchronized Optional<Objection> pairQuickly(Pass pass, Conditions conditions) {
    Optional<Challenge> waiting =
        challenges.values().stream()
            .filter(each -> each.code() == null && !each.host().is(pass.member()))
            .min(Comparator.comparing(each -> !each.conditions().equals(conditions)));
    return waiting.isPresent()
        ? accept(pass, waiting.get()::equals, Objection.GONE)
        : post(pass, conditions, false);
  }

  synchronized Optional<Objection> join(Pass pass, int number) {
    Optional<Duel> game =
        duels.all().filter(duel -> duel.number() == number && canBeWatched(duel)).findFirst();
    game.ifPresent(pass::invite);
    return game.isPresent()
        ? Optional.empty()
        : accept(pass, each -> each.number() == number && each.code() == null, Objection.GONE);
  }

  synchronized Optional<Objection> enterCode(Pass pass, String typed) {
    String code = typed.toUpperCase(Locale.ROOT).replaceAll("[\\s-]", "");
    Optional<Member> returning =
        duels
            .all()
            .map(duel -> duel.view().sheet())
            .flatMap(sheet -> Stream.of(sheet.opener(), sheet.responder()))
            .filter(member -> member.guest() && member.id().equals(code))
            .findFirst();
    Optional<Duel> theirs = returning.filter(it -> pass.member().guest()).flatMap(this::awaiting);
    if (theirs.isEmpty()) {
      return accept(pass, each -> code.equals(each.code()), Objection.UNKNOWN_CODE);
    }
    withdraw(pass);
    pass.become(returning.orElseThrow());
    pass.invite(theirs.get());
    return Optional.empty();
  }

  synchronized void withdraw(Pass pass) {
    if (challenges.remove(pass) != null) {
      changed();
    }
  }

  synchronized void leave(Pass pass) {
    challenges.remove(pass);
    passes.remove(pass);
    changed();
  }

  private Optional<Objection> accept(Pass pass, Predicate<Challenge> wanted, Objection ifNone) {
    Map.Entry<Pass, Challenge> found =
        challenges.entrySet().stream()
            .filter(each -> wanted.test(each.getValue()))
            .findFirst()
            .orElse(null);
    if (found == null) {
      return Optional.of(ifNone);
    }
    Pass host = found.getKey();
    Challenge challenge = found.getValue();
    if (challenge.host().is(pass.member())) {
      return Optional.of(Objection.OWN_CHALLENGE);
    }
    if (!unfinished(pass.member()).isEmpty()) {
      return Optional.of(Objection.ALREADY_PLAYING);
    }
    withdrawAll(challenge.host());
    withdrawAll(pass.member());
    duels.makeRoom();
    Duel duel = duels.add(challenge.number(), drawSides(challenge, pass.member()));
    duel.begin();
    host.invite(duel);
    pass.invite(duel);
    changed();
    return Optional.empty();
  }

  private Scoresheet drawSides(Challenge challenge, Member rival) {
    boolean listed = challenge.code() == null;
    return random.nextBoolean()
        ? Scoresheet.begin(challenge.conditions(), challenge.host(), rival, listed)
        : Scoresheet.begin(challenge.conditions(), rival, challenge.host(), listed);
  }

  private void withdrawAll(Member member) {
    challenges.values().removeIf(each -> each.host().is(member));
  }

  private List<LobbyView.Person> people() {
    Set<String> playing = new HashSet<>();
    for (DuelView game : duels.all().map(Duel::view).toList()) {
      for (Role role : Role.values()) {
        if (!game.away().contains(role)) {
          playing.add(game.sheet().member(role).id());
        }
      }
    }
    Set<String> listed = new HashSet<>();
    List<LobbyView.Person> people = new ArrayList<>();
    for (Pass pass : passes) {
      Member member = pass.member();
      if (listed.add(member.id())) {
        people.add(new LobbyView.Person(member, playing.contains(member.id())));
      }
    }
    return List.copyOf(people);
  }

  private static boolean canBeWatched(Duel duel) {
    DuelView game = duel.view();
    return game.sheet().listed() && !game.sheet().isOver() && game.away().size() < 2;
  }

  private String newCode() {
    StringBuilder code = new StringBuilder();
    random
        .ints(CODE_LENGTH, 0, CODE_LETTERS.length())
        .forEach(at -> code.append(CODE_LETTERS.charAt(at)));
    return code.toString();
  }

  private void changed() {
    stale = true;
    passes.forEach(Pass::changed);
  }
}
