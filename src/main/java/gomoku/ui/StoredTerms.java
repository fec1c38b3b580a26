package gomoku.ui;

import gomoku.match.Terms;
import gomoku.store.Setting;
import gomoku.store.Store;
import gomoku.ui.command.CommandException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The terms last chosen in the start menu, which last from one run to the next. */
public record StoredTerms(Store store) {
  private static final Map<Term, Setting<?>> SETTINGS =
      Map.of(
          Term.LEVEL, Setting.LEVEL,
          Term.SIZE, Setting.SIZE,
          Term.FIRST, Setting.FIRST,
          Term.RULE, Setting.RULE,
          Term.OPENING, Setting.OPENING,
          Term.CLOCK, Setting.CLOCK,
          Term.NAMES, Setting.NAMES);

  /** Reads them. A value that was spoilt by hand is told of, and left at its default. */
  public Terms load(Consumer<String> onDamage) {
    Terms terms = Terms.DEFAULT;
    for (Map.Entry<Term, Setting<?>> entry : SETTINGS.entrySet()) {
      String text = String.valueOf(store.get(entry.getValue()));
      try {
        terms = text.isEmpty() ? terms : entry.getKey().set(terms, text);
      } catch (CommandException damage) {
        onDamage.accept("In your settings file: " + damage.getMessage());
      }
    }
    return terms;
  }

  public void save(Term term, Terms terms) {
    set(Objects.requireNonNull(SETTINGS.get(term)), term.text(terms));
  }

  private <T> void set(Setting<T> setting, String text) {
    store.set(setting, setting.read(text));
  }
}
