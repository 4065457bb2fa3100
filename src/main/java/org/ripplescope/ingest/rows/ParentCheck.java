package org.ripplescope.ingest.rows;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.detect.SourceProfile.Trait;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.task.Message;

/** Asks about a parent like {@code false} or {@code 0} whom no file knows as anything else. */
final class ParentCheck {
  private static final Pattern NOBODY =
      Pattern.compile(
          "(?i)0|-1|true|false|yes|no|none|null|nil|nan|undefined|unknown|root|\\[]|无|空|是|否");

  /** Where users are numbered from 0, that user is suspect only as the parent of so many rows. */
  private static final double SHARE_OF_ZERO = 0.2;

  private record Suspect(String table, String header) {}

  private final Map<String, Suspect> suspects = new LinkedHashMap<>();

  /** Notes the odd values in a table's columns of parents. */
  void watch(Layout layout) {
    if (!layout.asksWhenInDoubt()
        || layout.kind() == TableKind.FOLLOWS
        || layout.has(Trait.HEADERLESS)) {
      return;
    }
    for (Role role :
        List.of(Role.PARENT_USER, Role.PARENT_NAME, Role.SOURCE_USER, Role.SOURCE_NAME)) {
      if (!layout.has(role)) {
        continue;
      }
      layout.columns(role).stream()
          .flatMap(column -> layout.sheet().values(column).stream())
          .map(value -> value.replaceFirst("\\.0$", ""))
          .filter(NOBODY.asMatchPredicate())
          .forEach(
              value ->
                  suspects.putIfAbsent(
                      value, new Suspect(layout.sheet().name(), layout.header(role))));
    }
  }

  /** A user whom a table of users lists is real. */
  void excuse(Predicate<String> listed) {
    suspects.keySet().removeIf(listed);
  }

  void check(Dataset dataset) {
    if (suspects.isEmpty()) {
      return;
    }
    IdIndex users = new IdIndex(dataset.users().id());
    suspects.forEach(
        (id, suspect) -> {
          int user = users.find(id);
          long rows = user < 0 ? 0 : count(dataset.interactions().parentUser(), user);
          boolean numbered =
              id.equals("0")
                  && users.find("1") >= 0
                  && rows < SHARE_OF_ZERO * dataset.interactions().size();
          if (rows > 0 && !numbered && !isActive(dataset, user)) {
            throw Question.among(
                suspect.table,
                Message.of("ingest.doubt.nobody", suspect.header, id, rows),
                List.of(
                    Proposal.of(Setting.NOBODY, id),
                    Proposal.of(Role.FURTHER, suspect.header),
                    Proposal.AS_IT_IS));
          }
        });
  }

  private static boolean isActive(Dataset dataset, int user) {
    Ints authors = dataset.posts().user();
    return IntStream.range(0, dataset.posts().recorded())
            .anyMatch(post -> authors.get(post) == user)
        || Stream.of(
                dataset.interactions().user(),
                dataset.follows().follower(),
                dataset.follows().followee())
            .anyMatch(column -> count(column, user) > 0);
  }

  private static long count(Ints column, int user) {
    return column.stream().filter(each -> each == user).count();
  }
}
