package gomoku;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Lists what other programs can rely on in a class, a line for each promise. */
final class LibraryApi {
  /** Marks a method that a program which implements the type has to write. */
  static final String DUTY = "requires ";

  private LibraryApi() {}

  /** Prints the listing of a jar, which must also be the class path. See docs/library.md. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    try (JarFile jar = new JarFile(args[0])) {
      for (String file : jar.stream().map(JarEntry::getName).sorted().toList()) {
        if (file.matches("gomoku/(rules|record|engine)/[\\w$]+\\.class")) {
          Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'));
          if (isVisible(type)) {
            System.out.println(type.getName());
            promises(type).forEach(line -> System.out.println("  " + line));
          }
        }
      }
    }
  }

  static Set<String> promises(Class<?> type) throws IllegalAccessException {
    Set<String> lines = new TreeSet<>();
    if (!isVisible(type)) {
      return lines;
    }
    lines.add("is " + kind(type));
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(parent -> parent != Object.class)
        .forEach(parent -> lines.add("is a " + name(parent)));
    for (Field field : type.getFields()) {
      boolean isConstant =
          Modifier.isStatic(field.getModifiers())
              && (field.getType().isPrimitive() || field.getType() == String.class);
      lines.add(
          modifiers(field)
              + name(field.getGenericType())
              + " "
              + field.getName()
              + (isConstant ? " = " + field.get(null) : ""));
    }
    Arrays.stream(type.getConstructors()).forEach(it -> lines.add("new" + parameters(it)));
    for (Method method : type.getMethods()) {
      String line =
          modifiers(method)
              + name(method.getGenericReturnType())
              + " "
              + method.getName()
              + parameters(method);
      if (!method.isSynthetic() && !method.getDeclaringClass().getName().startsWith("java.")) {
        lines.add(line);
      }
      if (Modifier.isAbstract(method.getModifiers()) && !type.isEnum()) {
        lines.add(DUTY + line);
      }
    }
    return lines;
  }

  /** Says how a class falls short of its released listing. */
  static List<String> breaks(Set<String> released, Class<?> type) throws IllegalAccessException {
    Set<String> current = promises(type);
    List<String> breaks = new ArrayList<>();
    released.stream()
        .filter(line -> !line.startsWith(DUTY) && !current.contains(line))
        .forEach(line -> breaks.add(type.getSimpleName() + " lost: " + line));
    current.stream()
        .filter(line -> line.startsWith(DUTY) && !released.contains(line))
        .forEach(line -> breaks.add(type.getSimpleName() + " now " + line));
    return breaks;
  }

  private static boolean isVisible(Class<?> type) {
    return type == null
        || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
  }

  /** A record's components count, since a pattern names them all. */
  private static String kind(Class<?> type) {
    if (type.isRecord()) {
      return Arrays.stream(type.getRecordComponents())
          .map(component -> name(component.getGenericType()) + " " + component.getName())
          .collect(joining(", ", "record(", ")"));
    }
    if (type.isEnum()) {
      return "enum";
    }
    int shown = Modifier.FINAL | Modifier.ABSTRACT | Modifier.STATIC;
    String kind =
        type.isInterface()
            ? "interface"
            : Modifier.toString(type.getModifiers() & shown) + " class";
    return (type.isSealed() ? "sealed " : "") + kind.strip();
  }

  private static String modifiers(Member member) {
    return Modifier.isStatic(member.getModifiers()) ? "static " : "";
  }

  private static String parameters(Executable code) {
    Type[] thrown = code.getGenericExceptionTypes();
    return "("
        + names(code.getGenericParameterTypes())
        + (code.isVarArgs() ? "...)" : ")")
        + (thrown.length == 0 ? "" : " throws " + names(thrown));
  }

  private static String names(Type[] types) {
    return Arrays.stream(types).map(LibraryApi::name).collect(joining(", "));
  }

  private static String name(Type type) {
    return type.getTypeName().replaceAll("\\b(gomoku|java\\.lang|java\\.util)\\.", "");
  }
}
