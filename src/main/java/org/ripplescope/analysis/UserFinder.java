package org.ripplescope.analysis;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.task.InputException;

/** Finds the user whom somebody means by an id or a name. Belongs to one thread. */
public final class UserFinder {
  private final Users users;
  private final IdIndex ids;
  private @Nullable Map<String, List<Integer>> labels;

  public UserFinder(Users users) {
    this.users = users;
    ids = new IdIndex(users.id());
  }

  /**
   * The rows that a text may mean, with or without {@code @}: the one with this id, or else those
   * with this name, or else those with it in another letter case.
   */
  public List<Integer> matches(String typed) {
    String text = typed.strip();
    String bare = text.startsWith("@") ? text.substring(1) : text;
    for (String id : List.of(typed, text, bare)) {
      if (ids.find(id) != Ints.MISSING) {
        return List.of(ids.find(id));
      }
    }
    List<Integer> named = named(text);
    return named.isEmpty() ? named(bare) : named;
  }

  /** The row of the one user whom a text means, or a message that says why there is none. */
  public int row(String typed) {
    List<Integer> rows = matches(typed);
    if (rows.isEmpty()) {
      throw InputException.of("analysis.user.unknown", typed.strip());
    }
    if (rows.size() > 1) {
      throw InputException.of(
          "analysis.user.ambiguous",
          typed.strip(),
          users.id().get(rows.get(0)),
          users.id().get(rows.get(1)));
    }
    return rows.getFirst();
  }

  private List<Integer> named(String name) {
    if (labels == null) {
      labels =
          IntStream.range(0, users.size())
              .boxed()
              .collect(Collectors.groupingBy(user -> users.label(user).toLowerCase(Locale.ROOT)));
    }
    List<Integer> alike = labels.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
    List<Integer> exact = alike.stream().filter(user -> users.label(user).equals(name)).toList();
    return exact.isEmpty() ? alike : exact;
  }
}
