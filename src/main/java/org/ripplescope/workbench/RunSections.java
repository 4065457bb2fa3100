package org.ripplescope.workbench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SequencedMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.cascades.CascadeAnalysis;
import org.ripplescope.analysis.drivers.DriverAnalysis;
import org.ripplescope.analysis.opinion.OpinionAnalysis;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.recommend.RecommendAnalysis;
import org.ripplescope.analysis.recommend.views.Named;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.workbench.UserCard.Section;

/** What the runs on a dataset say of the user with this id, read from their stored tables. */
record RunSections(Dataset data, String id) {
  private static final int LISTED = 3;
  private static final int LONGEST_POST = 36;

  /**
   * A section for each analysis that has a run on {@code dataset}: {@code shown}, or its latest.
   */
  List<Section> of(Project project, Manifest manifest, Entry dataset, Entry shown) {
    List<Entry> runs =
        Stream.concat(Stream.of(shown), manifest.entries().reversed().stream())
            .filter(
                entry ->
                    entry.content() instanceof Content.StoredRun run && side(run, dataset) >= 0)
            .toList();
    return Analyses.ALL.stream()
        .flatMap(
            analysis ->
                runs.stream()
                    .filter(
                        entry ->
                            entry
                                .as(Content.StoredRun.class)
                                .origin()
                                .analysis()
                                .equals(analysis.id()))
                    .limit(1)
                    .map(
                        entry ->
                            new Section(
                                Message.of(
                                    "card.run",
                                    Message.of("card.about." + analysis.id()),
                                    entry.name()),
                                values(
                                    entry.as(Content.StoredRun.class),
                                    Entries.report(project, entry),
                                    dataset))))
        .toList();
  }

  /** The first row that holds a text, or missing. */
  static int rowOf(Texts column, String text) {
    return IntStream.range(0, column.size())
        .filter(row -> column.get(row).equals(text))
        .findFirst()
        .orElse(Ints.MISSING);
  }

  private static int side(Content.StoredRun run, Entry dataset) {
    return run.origin().datasets().stream().map(Origin.Input::id).toList().indexOf(dataset.id());
  }

  private SequencedMap<Message, String> values(
      Content.StoredRun run, Report report, Entry dataset) {
    SequencedMap<Message, String> values = new LinkedHashMap<>();
    Table main = report.mainTable().orElseThrow();
    switch (run.origin().analysis()) {
      case CascadeAnalysis.ID -> influence(values, main);
      case OpinionAnalysis.ID -> leadership(values, main, run.options().get(Topic.QUERY));
      case DriverAnalysis.ID -> driving(values, main, report);
      case RecommendAnalysis.ID -> offers(values, main, report);
      default -> match(values, main, side(run, dataset) == 0);
    }
    values.values().removeIf(String::isEmpty);
    return values;
  }

  private void influence(Map<Message, String> values, Table table) {
    int[] own = rows(table, "user").toArray();
    for (int row : own) {
      Optional<Message> sentiment =
          Names.find(Sentiment.class, cell(table, "sentiment", row)).map(Sentiment::label);
      UnaryOperator<Message> label =
          name -> sentiment.map(s -> Message.of("card.bracketed", name, s)).orElse(name);
      values.put(label.apply(Message.of("card.influence")), cell(table, "influence", row));
      values.put(
          label.apply(Message.of("card.susceptibility")), cell(table, "susceptibility", row));
    }
    if (own.length == 0) {
      values.put(Message.of("card.influence"), say("card.no-cascade"));
    }
  }

  private void leadership(Map<Message, String> values, Table table, String query) {
    values.put(Message.of("card.topic"), query);
    values.put(Message.of("card.rank"), say("card.unranked"));
    rows(table, "user")
        .forEach(
            row -> {
              values.put(Message.of("card.rank"), say("card.place", row + 1, table.rows()));
              for (Sentiment tone : List.of(Sentiment.POSITIVE, Sentiment.NEGATIVE)) {
                values.put(
                    Message.of("card." + Names.of(tone)), percent(table, Names.of(tone), row));
              }
            });
  }

  private void driving(Map<Message, String> values, Table drivers, Report report) {
    OptionalInt place = rows(drivers, "user").findFirst();
    values.put(
        Message.of("card.driver"),
        place.isPresent()
            ? say("card.driver.yes", place.getAsInt() + 1, drivers.rows())
            : say("card.driver.no"));
    if (place.isPresent()) {
      values.put(Message.of("card.gain"), cell(drivers, "gain", place.getAsInt()));
    } else if (report.item("audience").orElse(null) instanceof Table audience) {
      rows(audience, "user")
          .forEach(
              row -> {
                values.put(Message.of("card.sees"), percent(audience, "exposure_chance", row));
                values.put(Message.of("card.reposts"), percent(audience, "repost_chance", row));
              });
    }
  }

  private void offers(Map<Message, String> values, Table posts, Report report) {
    values.put(Message.of("card.read"), listed(posts, "post", data.posts().id(), this::excerpt));
    if (report.item("bloggers").orElse(null) instanceof Table bloggers) {
      values.put(
          Message.of("card.follow"),
          listed(bloggers, "blogger", data.users().id(), data.users()::label));
    }
  }

  private void match(Map<Message, String> values, Table table, boolean first) {
    String other = first ? "b" : "a";
    values.put(Message.of("card.match"), say("card.match.none"));
    rows(table, first ? "a" : "b")
        .filter(row -> List.of("match", "accepted", "anchor").contains(verdict(table, row)))
        .forEach(
            row -> {
              String name = cell(table, other + "_name", row);
              values.put(
                  Message.of("card.match"),
                  name.isEmpty()
                      ? cell(table, other, row)
                      : say("card.bracketed", name, cell(table, other, row)));
              values.put(
                  Message.of("card.confidence"),
                  verdict(table, row).equals("match")
                      ? percent(table, "confidence", row)
                      : say("card." + verdict(table, row)));
            });
    values.put(
        Message.of("card.rejected"),
        rows(table, first ? "a" : "b")
            .filter(row -> verdict(table, row).equals("rejected"))
            .mapToObj(row -> cell(table, other, row))
            .collect(Collectors.joining("\n")));
  }

  /** As files have it, in every language. */
  private static String verdict(Table table, int row) {
    return table.column("verdict").text(row);
  }

  private String listed(Table table, String column, Texts ids, IntFunction<String> label) {
    return rows(table, "user")
        .limit(LISTED)
        .map(row -> rowOf(ids, cell(table, column, row)))
        .filter(row -> row != Ints.MISSING)
        .mapToObj(row -> "• " + label.apply(row))
        .collect(Collectors.joining("\n"));
  }

  private String excerpt(int post) {
    Posts posts = data.posts();
    return new Named(
            "",
            (posts.text().has(post) ? posts.text() : posts.id()).get(post).replaceAll("\\s+", " "))
        .shortened(LONGEST_POST)
        .label();
  }

  private IntStream rows(Table table, String column) {
    return find(table, column).stream()
        .flatMapToInt(
            users -> IntStream.range(0, table.rows()).filter(row -> users.text(row).equals(id)));
  }

  /** Not every method's table has every column. */
  private static Optional<Column> find(Table table, String name) {
    return table.columns().stream().filter(column -> column.name().equals(name)).findFirst();
  }

  private static String cell(Table table, String column, int row) {
    return find(table, column).map(cells -> cells.display(row)).orElse("");
  }

  private static String percent(Table table, String column, int row) {
    return find(table, column).orElse(null) instanceof Column.Numbers shares
            && shares.values().has(row)
        ? say("card.percent", shares.values().get(row))
        : "";
  }

  private static String say(String key, Object... args) {
    return Message.of(key, args).format();
  }
}
