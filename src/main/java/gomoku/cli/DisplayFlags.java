package gomoku.cli;

import gomoku.store.Setting;
import gomoku.ui.Flags;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that say how play is shown and worked. */
final class DisplayFlags {
  @Option(names = "--plain", description = "Line mode, for screen readers and scripts.")
  private boolean plain;

  @Option(names = "--no-mouse", description = "Leave the mouse to the terminal.")
  private boolean noMouse;

  @Option(
      names = "--theme",
      paramLabel = "NAME",
      converter = Themes.class,
      completionCandidates = Themes.class,
      description = "The look, for this run: ${COMPLETION-CANDIDATES}.")
  private @Nullable String theme;

  static final class Themes implements ITypeConverter<String>, Iterable<String> {
    @Override
    public String convert(String name) {
      try {
        return Setting.THEME.read(name);
      } catch (IllegalArgumentException unknown) {
        throw new TypeConversionException("the " + unknown.getMessage());
      }
    }

    @Override
    public Iterator<String> iterator() {
      return Setting.THEME.values().iterator();
    }
  }

  /** Adds what these flags say to the rest. */
  Flags over(Flags others) {
    return others.withDisplay(noMouse, theme);
  }

  boolean isPlain() {
    return plain;
  }
}
