package org.ripplescope.workbench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SequencedMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** What a dataset and a report know of one user. */
public record UserCard(String id, String name, List<Section> sections) {
  private static final int MOST_ROWS = 4;

  /** Labelled values under a heading. */
  public record Section(Message title, SequencedMap<Message, String> values) {}

  public static UserCard of(String id, List<Dataset> datasets, Report report) {
    List<Section> sections = new ArrayList<>();
    String name = id;
    for (Dataset data : datasets) {
      Users users = data.users();
      OptionalInt user =
          IntStream.range(0, users.size()).filter(u -> users.id().get(u).equals(id)).findFirst();
      if (user.isPresent()) {
        name = users.label(user.getAsInt());
        sections.add(profile(data, user.getAsInt()));
      }
    }
    report.mainTable().ifPresent(table -> sections.addAll(rows(table, id)));
    return new UserCard(id, name, sections);
  }

  private static Section profile(Dataset data, int user) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    BiConsumer<String, Ints> count =
        (key, column) -> {
          if (column.anyPresent()) {
            values.put(
                Message.of(key),
                Column.Numbers.readable((double) column.stream().filter(u -> u == user).count()));
          }
        };
    count.accept("workbench.card.posts", data.posts().user());
    count.accept("workbench.card.made", data.interactions().user());
    count.accept("workbench.card.received", data.interactions().parentUser());
    count.accept("workbench.card.followers", data.follows().followee());
    count.accept("workbench.card.follows", data.follows().follower());
    data.users()
        .extras()
        .columns()
        .forEach((header, column) -> values.put(Message.text(header), column.get(user)));
    values.values().removeIf(String::isEmpty);
    return new Section(Message.of("workbench.card.dataset"), values);
  }

  /** The table's rows whose first user column names this user. */
  private static List<Section> rows(Table table, String id) {
    Optional<Column> key =
        table.columns().stream()
            .filter(c -> c instanceof Column.Text text && text.role() == Column.Role.USER)
            .findFirst();
    if (key.isEmpty()) {
      return List.of();
    }
    List<Section> sections = new ArrayList<>();
    for (int row :
        IntStream.range(0, table.rows())
            .filter(r -> key.get().text(r).equals(id))
            .limit(MOST_ROWS)
            .toArray()) {
      SequencedMap<Message, String> values = new LinkedHashMap<>();
      for (Column column : table.columns()) {
        if (!column.name().equals(key.get().name())
            && !column.name().equals("name")
            && !column.text(row).isEmpty()) {
          values.put(Message.text(column.name()), column.display(row));
        }
      }
      sections.add(new Section(table.title(), values));
    }
    return sections;
  }
}
