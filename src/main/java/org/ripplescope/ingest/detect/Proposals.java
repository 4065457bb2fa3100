package org.ripplescope.ingest.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.schema.Proposal;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.schema.TableKind;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.task.Names;

/** The sensible readings of a table that no header explains, judged by its values. */
final class Proposals {
  private static final Pattern USER =
      Pattern.compile(
          ".*(user|author|name|nick|account|handle|owner|sender|poster|uid|who|用户|作者|昵称|博主|人|者).*");
  private static final Pattern TIME =
      Pattern.compile(".*(time|date|created|publish|posted|when|stamp|时间|日期).*|ts|t|.*at");
  private static final Pattern COUNT =
      Pattern.compile(
          ".*(count|num|likes|votes|score|views|数|量|赞).*|re(tweet|post|plie)s|comments|quotes|shares|favou?rites|unnamed0|index");

  private final List<ColumnSample> ids = new ArrayList<>();
  private final Map<Role, String> details = new EnumMap<>(Role.class);

  private Proposals(Sheet sheet, List<String> keys) {
    for (int c = 0; c < sheet.width(); c++) {
      ColumnSample column = ColumnSample.of(sheet, c);
      String key = keys.get(c);
      if (isTime(column, key) || (key.isEmpty() && c > 1 && column.isUnixTimes())) {
        details.merge(
            Role.TIME,
            column.header(),
            (first, later) -> LayoutDoubts.isOtherTime(first) ? later : first);
      } else if (Aliases.of(Role.TEXT).contains(key) && !column.isNumbers()) {
        details.put(Role.TEXT, column.header());
      } else if (column.isProse()) {
        details.putIfAbsent(Role.TEXT, column.header());
      } else if (column.isIds()
          && !COUNT.matcher(key).matches()
          && (!key.isEmpty() || sheet.header().absent())) {
        ids.add(column);
      }
    }
    // A column that is called like a user is tried as the user first.
    ids.sort(Comparator.comparing(column -> !isCalledLikeUser(column)));
  }

  /** Those of the kind that the user gave, or of any kind. */
  static List<Proposal> of(Sheet sheet, List<String> keys, Optional<TableKind> kind) {
    return new Proposals(sheet, keys)
        .all().stream()
            .filter(each -> kind.isEmpty() || each.settings().containsValue(Names.of(kind.get())))
            .toList();
  }

  static boolean isCalledLikeUser(String key) {
    return USER.matcher(key).matches();
  }

  private static boolean isCalledLikeUser(ColumnSample column) {
    return isCalledLikeUser(Keywords.key(column.header()));
  }

  static boolean isTime(ColumnSample column, String key) {
    return column.isDates() || (column.isUnixTimes() && TIME.matcher(key).matches());
  }

  private List<Proposal> all() {
    List<Proposal> all = new ArrayList<>();
    if (ids.size() > 1) {
      ColumnSample first = ids.get(0);
      ColumnSample second = ids.get(1);
      List<ColumnSample> others = ids.subList(1, ids.size());
      ColumnSample post =
          others.stream()
              .filter(column -> !column.isUnique() && column.shareIn(first.column()) == 0)
              .findFirst()
              .orElse(second);
      boolean texts = details.containsKey(Role.TEXT);
      boolean people = second.shareIn(first.column()) > 0 || isCalledLikeUser(second);
      List<Proposal> pairs = new ArrayList<>();
      if (!texts) {
        pairs.add(pair(TableKind.FOLLOWS, Role.FOLLOWER, first, Role.FOLLOWEE, second));
      }
      if (!texts || people) {
        pairs.add(pair(TableKind.INTERACTIONS, Role.USER, first, Role.PARENT_USER, second));
      }
      all.add(pair(TableKind.INTERACTIONS, Role.USER, first, Role.POST, post));
      if (!isCalledLikeUser(first) || isCalledLikeUser(post)) {
        all.add(pair(TableKind.INTERACTIONS, Role.USER, post, Role.POST, first));
      }
      ids.stream()
          .filter(ColumnSample::isUnique)
          .reduce((one, two) -> one.equals(first) ? two : one)
          .ifPresent(
              key ->
                  all.add(
                      // Texts that each have an id of their own are more likely posts than
                      // comments.
                      post.isUnique() && texts ? 0 : all.size(),
                      pair(
                          TableKind.POSTS,
                          Role.POST,
                          key,
                          Role.USER,
                          key.equals(first) ? second : first)));
      all.addAll(second.shareIn(first.column()) > 0 && !texts ? 0 : all.size(), pairs);
    } else if (ids.size() == 1 && !details.isEmpty()) {
      ColumnSample only = ids.getFirst();
      if (only.isUnique() && !isCalledLikeUser(only) && details.containsKey(Role.TEXT)) {
        all.add(
            detailed(TableKind.POSTS, Proposal.of(TableKind.POSTS).with(Role.POST, only.header())));
      }
      // The post is asked for next.
      all.add(
          detailed(
              TableKind.INTERACTIONS,
              Proposal.of(TableKind.INTERACTIONS).with(Role.USER, only.header())));
    }
    if (details.containsKey(Role.TEXT)) {
      Proposal numbered = Proposal.of(TableKind.POSTS).with(Role.POST, Layouts.ROW);
      all.add(
          detailed(
              TableKind.POSTS,
              ids.isEmpty() ? numbered : numbered.with(Role.USER, ids.getFirst().header())));
    }
    ids.stream()
        .filter(
            column ->
                column.isUnique()
                    && (!details.containsKey(Role.TEXT) || column.equals(ids.getFirst())))
        .findFirst()
        .ifPresent(key -> all.add(Proposal.of(TableKind.USERS).with(Role.USER, key.header())));
    all.add(Proposal.of(TableKind.TABLE));
    all.add(Proposal.of(TableKind.SKIP));
    return all;
  }

  private Proposal pair(
      TableKind kind, Role first, ColumnSample one, Role second, ColumnSample other) {
    return detailed(kind, Proposal.of(kind).with(first, one.header()).with(second, other.header()));
  }

  private Proposal detailed(TableKind kind, Proposal plain) {
    Proposal proposal = plain;
    for (Map.Entry<Role, String> detail : details.entrySet()) {
      if (kind.roles().contains(detail.getKey())) {
        proposal = proposal.with(detail.getKey(), detail.getValue());
      }
    }
    return proposal;
  }
}
