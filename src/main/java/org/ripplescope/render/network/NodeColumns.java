package org.ripplescope.render.network;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Sentiment;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Sizes and colours a network's nodes by the columns of tables that have a column of users. */
public final class NodeColumns {
  private static final Message OTHER = Network.faint(Message.of("render.other"));

  private static final String OWN = "nodes";
  private static final int CLASSES = 5;
  private static final int MOST_CATEGORIES = 10;

  /**
   * A column that can be shown on nodes.
   *
   * @param users the column that says whose each row is
   */
  public record Choice(Table table, Column.Text users, Column column) {
    /** What a style calls it. */
    public String id() {
      return table.name() + "." + column.name();
    }

    Message label() {
      return Message.titled(column.name(), column.heading());
    }

    public boolean numeric() {
      return column.isNumeric() && column.role() != Column.Role.ID;
    }
  }

  private NodeColumns() {}

  /** The numbers and the categories of every table that has users. */
  public static List<Choice> choices(List<Table> tables) {
    List<Choice> choices = new ArrayList<>();
    for (Table table : tables) {
      for (Column column : table.columns()) {
        if (column instanceof Column.Numbers
            || (column instanceof Column.Text text && isCategory(text))) {
          users(table).ifPresent(users -> choices.add(new Choice(table, users, column)));
        }
      }
    }
    return choices;
  }

  /** The same with a network's own measures first, in place of the table that they are from. */
  public static List<Choice> choices(Network network, List<Table> tables) {
    if (network.details().measures().isEmpty()) {
      return choices(tables);
    }
    List<Column> columns = new ArrayList<>(network.details().measures());
    columns.addFirst(Column.of("user", Message.NONE, Column.Role.USER, network.nodes().user()));
    Table own = new Table(OWN, Message.NONE, Message.NONE, columns);
    return choices(
        Stream.concat(Stream.of(own), tables.stream().filter(t -> !t.name().equals(OWN))).toList());
  }

  /** The first column of user ids. */
  public static Optional<Column.Text> users(Table table) {
    return table.first(Column.Role.USER).map(Column.Text.class::cast);
  }

  /** The network with its nodes sized by a numeric column. */
  public static Network sized(Network network, Choice choice) {
    Network.Nodes nodes = network.nodes();
    return network.with(
        nodes.sized(Doubles.of(numbers(nodes, choice))), network.view().labelled(choice.label()));
  }

  /** The network coloured by quantile classes of a number, or by the commonest texts. */
  public static Network coloured(Network network, Choice choice) {
    Network.Nodes n = network.nodes();
    List<Message> groups = new ArrayList<>();
    int[] group = choice.numeric() ? classes(n, choice, groups) : categories(n, choice, groups);
    int other = groups.size();
    if (Arrays.stream(group).anyMatch(g -> g < 0)) {
      groups.add(OTHER);
    }
    Ints all = Ints.generate(group.length, node -> group[node] < 0 ? other : group[node]);
    return network.grouped(all, groups);
  }

  /** A keyword always is one, and other text if its cells repeat. */
  private static boolean isCategory(Column.Text column) {
    return column.role() == Column.Role.KEYWORD
        || ((column.role() == Column.Role.FURTHER || column.role() == Column.Role.TEXT)
            && ColumnType.repeat(column.size(), column::text));
  }

  /** Each node's row in the table: its user's first, or -1. */
  private static int[] rows(Network.Nodes nodes, Choice choice) {
    Column.Text users = choice.users();
    Map<String, Integer> first = new HashMap<>();
    for (int row = 0; row < users.size(); row++) {
      first.putIfAbsent(users.text(row), row);
    }
    return nodes.user().stream().mapToInt(user -> first.getOrDefault(user, -1)).toArray();
  }

  private static double[] numbers(Network.Nodes nodes, Choice choice) {
    Doubles values = ((Column.Numbers) choice.column()).values();
    return Arrays.stream(rows(nodes, choice))
        .mapToDouble(row -> row < 0 ? Double.NaN : values.get(row))
        .toArray();
  }

  private static int[] classes(Network.Nodes nodes, Choice choice, List<Message> groups) {
    double[] values = numbers(nodes, choice);
    double[] sorted = Arrays.stream(values).filter(v -> !Double.isNaN(v)).sorted().toArray();
    DoubleArrayList highest = new DoubleArrayList();
    int from = 0;
    for (int to : Sorted.classEnds(sorted.length, i -> sorted[i], CLASSES)) {
      highest.add(sorted[to - 1]);
      String low = Column.Numbers.readable(sorted[from]);
      String high = Column.Numbers.readable(sorted[to - 1]);
      Object range =
          low.equals(high)
              ? low
              : Message.of("render.between", low, high).marked(Message.Mark.IMPERSONAL);
      groups.add(Message.of("render.class", choice.label(), range).marked(Message.Mark.GRADE));
      from = to;
    }
    return Arrays.stream(values)
        .mapToInt(
            v -> Double.isNaN(v) ? -1 : (int) highest.doubleStream().filter(h -> h < v).count())
        .toArray();
  }

  private static int[] categories(Network.Nodes nodes, Choice choice, List<Message> groups) {
    List<String> texts =
        Arrays.stream(rows(nodes, choice))
            .mapToObj(row -> row < 0 ? "" : choice.column().text(row))
            .toList();
    List<String> commonest =
        texts.stream()
            .filter(text -> !text.isEmpty())
            .collect(Collectors.groupingBy(text -> text, LinkedHashMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(MOST_CATEGORIES)
            .map(Map.Entry::getKey)
            .toList();
    for (String text : commonest) {
      groups.add(
          choice.column().isNumeric()
              ? Message.of("render.class", choice.label(), text).marked(Message.Mark.IMPERSONAL)
              : Names.find(Sentiment.class, text).map(Sentiment::label).orElse(Message.text(text)));
    }
    return texts.stream().mapToInt(commonest::indexOf).toArray();
  }
}
