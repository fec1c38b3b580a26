package gomoku.club;

import gomoku.match.Member;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Things that each have a code, and concern some members. One thread at a time may change it. */
final class ByCode<T> {
  private final Map<String, T> all = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> codesOfMember = new ConcurrentHashMap<>();
  private final Function<T, List<Member>> concerned;

  ByCode(Function<T, List<Member>> concerned) {
    this.concerned = concerned;
  }

  Optional<T> get(String code) {
    return Optional.ofNullable(all.get(code));
  }

  Stream<T> all() {
    return all.values().stream();
  }

  int size() {
    return all.size();
  }

  Stream<T> of(Member member) {
    return codesOfMember.getOrDefault(member.id(), Set.of()).stream()
        .flatMap(code -> get(code).stream());
  }

  void put(String code, T item) {
    all.put(code, item);
    for (Member member : concerned.apply(item)) {
      codesOfMember.computeIfAbsent(member.id(), id -> ConcurrentHashMap.newKeySet()).add(code);
    }
  }

  void remove(String code) {
    T item = all.remove(code);
    for (Member member : item == null ? List.<Member>of() : concerned.apply(item)) {
      codesOfMember.computeIfPresent(
          member.id(), (id, codes) -> codes.remove(code) && codes.isEmpty() ? null : codes);
    }
  }
}
