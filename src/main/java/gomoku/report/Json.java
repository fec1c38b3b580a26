package gomoku.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import org.jspecify.annotations.Nullable;

/** One JSON object, with its fields in the order in which they are put. */
public final class Json {
  private final JsonObject object = new JsonObject();

  /**
   * Adds a field. Null, numbers, booleans, other objects and lists stay what they are; anything
   * else, such as a point, a stone or a rule, is written as its {@code toString()}.
   */
  public Json put(String name, @Nullable Object value) {
    object.add(name, element(value));
    return this;
  }

  private static JsonElement element(@Nullable Object value) {
    if (value == null) {
      return JsonNull.INSTANCE;
    } else if (value instanceof Json json) {
      return json.object;
    } else if (value instanceof Number number) {
      return new JsonPrimitive(number);
    } else if (value instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    } else if (value instanceof Iterable<?> items) {
      JsonArray array = new JsonArray();
      items.forEach(item -> array.add(element(item)));
      return array;
    }
    return new JsonPrimitive(value.toString());
  }

  /** Returns the object on one line. */
  @Override
  public String toString() {
    return object.toString();
  }
}
