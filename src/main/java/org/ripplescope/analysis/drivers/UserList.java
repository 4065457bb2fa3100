package org.ripplescope.analysis.drivers;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.analysis.UserFinder;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.selection.DatasetRows;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** Reads a list of users as people type or paste it. */
public final class UserList {
  private static final Pattern BREAK = Pattern.compile("[,;，；、\\t\\r\\n]+");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

  private final Users users;
  private final UserFinder finder;

  private UserList(Users users) {
    this.users = users;
    finder = new UserFinder(users);
  }

  /**
   * The rows of the listed users, each once and in order. An entry is an id or a name, with or
   * without {@code @}; commas, semicolons, line breaks or spaces divide entries.
   */
  public static int[] parse(String text, Users users) {
    if (text.isBlank()) {
      return new int[0];
    }
    UserList list = new UserList(users);
    return BREAK
        .splitAsStream(text)
        .map(String::strip)
        .flatMapToInt(list::read)
        .distinct()
        .toArray();
  }

  /** The users of a list, or those who meet conditions such as {@code followers > 10000}. */
  public static int[] chosen(String text, Dataset data) {
    if (text.isBlank()) {
      return new int[0];
    }
    try {
      return parse(text, data.users());
    } catch (InputException notAList) {
      // A list is tried first, since a name may hold any sign.
      Selectable users = DatasetRows.USERS.of(data);
      if (!Selection.isCondition(text, users)) {
        throw notAList;
      }
      return Selection.of(text, "").rows(users, Progress.NONE);
    }
  }

  /** A name may hold spaces, so they divide only what is no user as a whole. */
  private IntStream read(String part) {
    if (part.isEmpty()) {
      return IntStream.empty();
    }
    int whole = find(part);
    if (whole != Ints.MISSING) {
      return IntStream.of(whole);
    }
    List<String> words = SPACE.splitAsStream(part).filter(word -> !word.isEmpty()).toList();
    List<String> unknown = words.stream().filter(word -> find(word) == Ints.MISSING).toList();
    if (!unknown.isEmpty()) {
      throw InputException.of(
          "drivers.list.unknown", unknown.size() == words.size() ? part : unknown.getFirst());
    }
    return words.stream().mapToInt(this::find);
  }

  private int find(String entry) {
    List<Integer> named = finder.matches(entry);
    if (named.size() > 1) {
      throw InputException.of(
          "drivers.list.ambiguous",
          entry,
          users.id().get(named.get(0)),
          users.id().get(named.get(1)));
    }
    return named.isEmpty() ? Ints.MISSING : named.getFirst();
  }
}
